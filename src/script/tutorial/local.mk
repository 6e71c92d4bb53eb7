libgame_a_SOURCES += \
	src/script/tutorial/tutorial.h
