libgame_a_SOURCES += \
	src/screens/arrival.c \
	src/screens/bestiary.c \
	src/screens/ending.c \
	src/screens/halves.c \
	src/screens/help.c \
	src/screens/new_game.c \
	src/screens/options_page.c \
	src/screens/policy_page.c \
	src/screens/records.c \
	src/screens/screens.h \
	src/screens/title.h \
	src/screens/why.c
