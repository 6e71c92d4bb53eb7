libgame_a_SOURCES += \
	src/game/board.h \
	src/game/command.h \
	src/game/content.c \
	src/game/content.h \
	src/game/content_check.c \
	src/game/content_schema.c \
	src/game/event.h \
	src/game/forecast.h \
	src/game/game.h \
	src/game/line.c \
	src/game/point.c \
	src/game/point.h \
	src/game/state.h \
	src/game/tables.h \
	src/game/view.c
