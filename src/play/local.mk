libgame_a_SOURCES += \
	src/play/act.c \
	src/play/aim.c \
	src/play/inventory.c \
	src/play/journey.c \
	src/play/look.c \
	src/play/menus.c \
	src/play/picker.c \
	src/play/play.c \
	src/play/play.h \
	src/play/prompt.c \
	src/play/title.c \
	src/play/ui.c \
	src/play/ui.h
