libgame_a_SOURCES += \
	src/script/range/range.h
