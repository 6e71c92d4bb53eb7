libcore_la_SOURCES += \
	src/base/hash.h \
	src/base/random.h
