libgame_a_SOURCES += \
	src/study/audit.c \
	src/study/play.c \
	src/study/report.c \
	src/study/study.h \
	src/study/tally.c \
	src/study/tally.h
