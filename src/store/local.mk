include src/base/words.mk

libgame_a_SOURCES += \
	src/store/data.h \
	src/store/document.h \
	src/store/event_log.h \
	src/store/file.h \
	src/store/home.h \
	src/store/rules.h \
	src/store/save.h \
	src/store/scores.h \
	src/store/words.h
