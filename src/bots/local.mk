libgame_a_SOURCES += \
	src/bots/bot.c \
	src/bots/bot.h \
	src/bots/calls.c \
	src/bots/parts.h \
	src/bots/search.c \
	src/bots/worth.c
