dangerclose_SOURCES += \
	src/term/keyboard.c \
	src/term/keyboard.h \
	src/term/signals.c \
	src/term/signals.h \
	src/term/terminal.c \
	src/term/terminal.h
