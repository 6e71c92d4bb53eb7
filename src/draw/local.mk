libgame_a_SOURCES += \
	src/draw/canvas.c \
	src/draw/canvas.h \
	src/draw/input.c \
	src/draw/input.h \
	src/draw/preferences.c \
	src/draw/preferences.h \
	src/draw/skin.c \
	src/draw/skin.h
