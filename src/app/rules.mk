dangerclose_SOURCES += \
	src/app/check.c \
	src/app/rules.c
