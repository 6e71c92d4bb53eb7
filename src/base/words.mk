libgame_a_SOURCES += \
	src/base/nearest.c src/base/nearest.h \
	src/base/problem.c src/base/problem.h \
	src/base/quantity.c src/base/quantity.h \
	src/base/text.c src/base/text.h
