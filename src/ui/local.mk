libgame_a_SOURCES += \
	src/ui/canvas.c \
	src/ui/canvas.h \
	src/ui/colour.c \
	src/ui/colour.h \
	src/ui/figure.h \
	src/ui/input.c \
	src/ui/input.h \
	src/ui/journal.c \
	src/ui/journal.h \
	src/ui/pen.c \
	src/ui/preferences.c \
	src/ui/preferences.h \
	src/ui/request.h \
	src/ui/skin.c \
	src/ui/skin.h \
	src/ui/ui.h \
	src/ui/words.c \
	src/ui/words.h
