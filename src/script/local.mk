libgame_a_SOURCES += \
	src/script/recorder.h \
	src/script/runner.h \
	src/script/script.h \
	src/script/wording.h
