libgame_a_SOURCES += \
	src/base/bounds.h \
	src/base/hash.h \
	src/base/list.c \
	src/base/list.h \
	src/base/point.c \
	src/base/point.h \
	src/base/problem.c \
	src/base/problem.h \
	src/base/quantity.c \
	src/base/quantity.h \
	src/base/random.h \
	src/base/schema.c \
	src/base/schema.h \
	src/base/stopwatch.h \
	src/base/text.c \
	src/base/text.h
