libgame_a_SOURCES += \
	src/game/ai/act.c \
	src/game/ai/ai.h \
	src/game/ai/aim.c \
	src/game/ai/aim.h \
	src/game/ai/cache.c \
	src/game/ai/cache.h \
	src/game/ai/fight.c \
	src/game/ai/harm.c \
	src/game/ai/harm.h \
	src/game/ai/mind.h \
	src/game/ai/move.c \
	src/game/ai/move.h \
	src/game/ai/player.c \
	src/game/ai/route.c \
	src/game/ai/route.h \
	src/game/ai/scene.c \
	src/game/ai/scene.h \
	src/game/ai/schemas.c \
	src/game/ai/squad.c \
	src/game/ai/temper.h \
	src/game/ai/turn.h \
	src/game/ai/walker.c \
	src/game/ai/walker.h
