libgame_a_SOURCES += \
	src/ui/screens/dialogs.c \
	src/ui/screens/layout.c \
	src/ui/screens/page.c \
	src/ui/screens/page.h \
	src/ui/screens/screens.h \
	src/ui/screens/sheet.c \
	src/ui/screens/sheet.h
