libgame_a_SOURCES += \
	src/ui/dialog.c \
	src/ui/dialog.h \
	src/ui/item_sheet.c \
	src/ui/item_sheet.h \
	src/ui/journal.c \
	src/ui/journal.h \
	src/ui/narrate.c \
	src/ui/narrate.h \
	src/ui/narrate_hit.c \
	src/ui/narrate_hit.h \
	src/ui/page.c \
	src/ui/page.h \
	src/ui/phrase.c \
	src/ui/phrase.h \
	src/ui/sprite.c \
	src/ui/sprite.h \
	src/ui/ui_state.c \
	src/ui/ui_state.h
