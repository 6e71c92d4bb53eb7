libgame_a_SOURCES += \
	src/game/ai/ai.h \
	src/game/ai/mind.h \
	src/game/ai/schemas.c \
	src/game/ai/temper.h
