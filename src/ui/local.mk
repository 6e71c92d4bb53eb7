libgame_a_SOURCES += \
	src/ui/canvas.h \
	src/ui/colour.h \
	src/ui/figure.h \
	src/ui/input.h \
	src/ui/journal.h \
	src/ui/preferences.h \
	src/ui/request.h \
	src/ui/skin.h \
	src/ui/ui.h \
	src/ui/words.h
