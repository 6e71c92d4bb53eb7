libgame_a_SOURCES += \
	src/ai/ai.c \
	src/ai/ai.h \
	src/ai/aim.c \
	src/ai/aim.h \
	src/ai/duties.c \
	src/ai/fight.c \
	src/ai/habits.c \
	src/ai/habits.h \
	src/ai/harm.c \
	src/ai/harm.h \
	src/ai/player.c \
	src/ai/route.c \
	src/ai/route.h \
	src/ai/step.c \
	src/ai/turn.h
