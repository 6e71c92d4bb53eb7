libgame_a_SOURCES += \
	src/sim/actor.c \
	src/sim/actor.h \
	src/sim/board.c \
	src/sim/board.h \
	src/sim/ground.c \
	src/sim/ground.h \
	src/sim/pack.c \
	src/sim/pack.h \
	src/sim/roster.c \
	src/sim/roster.h \
	src/sim/senses.c \
	src/sim/senses.h \
	src/sim/state.c \
	src/sim/state.h
