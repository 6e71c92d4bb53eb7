libgame_a_SOURCES += \
	src/turn/acts.c \
	src/turn/acts.h \
	src/turn/clock.c \
	src/turn/clock.h \
	src/turn/command.c \
	src/turn/command.h \
	src/turn/forecast.c \
	src/turn/forecast.h \
	src/turn/outlook.c \
	src/turn/outlook.h \
	src/turn/scratch.c \
	src/turn/scratch.h \
	src/turn/sim.c \
	src/turn/sim.h
