libgame_a_SOURCES += \
	src/modes/cast.c \
	src/modes/cast.h \
	src/modes/course.c \
	src/modes/course.h \
	src/modes/range.c \
	src/modes/range.h \
	src/modes/range_blanks.c \
	src/modes/range_compare.c \
	src/modes/range_export.c \
	src/modes/replay.c \
	src/modes/replay.h \
	src/modes/replays.c \
	src/modes/run.c \
	src/modes/run.h \
	src/modes/session.c \
	src/modes/session.h
