libcore_la_SOURCES += \
	src/base/hash.h \
	src/base/random.h

libgame_a_SOURCES += \
	src/base/bounds.h \
	src/base/list.c \
	src/base/list.h \
	src/base/schema.c \
	src/base/schema.h
