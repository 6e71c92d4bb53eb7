libgame_a_SOURCES += \
	src/ui/screens/arrival.c \
	src/ui/screens/dialogs.c \
	src/ui/screens/ending.c \
	src/ui/screens/help.c \
	src/ui/screens/inventory.c \
	src/ui/screens/item.c \
	src/ui/screens/layout.c \
	src/ui/screens/menus.c \
	src/ui/screens/new_game.c \
	src/ui/screens/page.c \
	src/ui/screens/page.h \
	src/ui/screens/policy.c \
	src/ui/screens/records.c \
	src/ui/screens/screens.h \
	src/ui/screens/sheet.c \
	src/ui/screens/sheet.h \
	src/ui/screens/title.c \
	src/ui/screens/title.h \
	src/ui/screens/why.c
