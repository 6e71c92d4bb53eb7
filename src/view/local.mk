libgame_a_SOURCES += \
	src/view/card.c \
	src/view/card.h \
	src/view/effects.c \
	src/view/effects.h \
	src/view/figure.c \
	src/view/figure.h \
	src/view/frame.c \
	src/view/frame.h \
	src/view/hints.c \
	src/view/hints.h \
	src/view/legend.c \
	src/view/legend.h \
	src/view/log_view.c \
	src/view/log_view.h \
	src/view/map.c \
	src/view/map.h \
	src/view/marks.c \
	src/view/marks.h \
	src/view/panel.c \
	src/view/panel.h \
	src/view/preview.c \
	src/view/preview.h \
	src/view/roll.c \
	src/view/roll.h \
	src/view/watch.c \
	src/view/watch.h
