libgame_a_SOURCES += \
	src/ai/act.c \
	src/ai/ai.h \
	src/ai/aim.c \
	src/ai/aim.h \
	src/ai/cache.c \
	src/ai/cache.h \
	src/ai/fight.c \
	src/ai/harm.c \
	src/ai/harm.h \
	src/ai/mind.c \
	src/ai/mind.h \
	src/ai/move.c \
	src/ai/move.h \
	src/ai/player.c \
	src/ai/route.c \
	src/ai/route.h \
	src/ai/scene.c \
	src/ai/scene.h \
	src/ai/squad.c \
	src/ai/turn.h \
	src/ai/walker.c \
	src/ai/walker.h
