dangerclose_SOURCES += \
	src/app/simulate.c \
	src/app/simulate.h \
	src/app/simulate_play.c \
	src/app/simulate_report.c
