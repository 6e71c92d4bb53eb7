dangerclose_SOURCES += \
	src/app/main.c

include src/app/run.mk
include src/app/rules.mk
include src/app/simulate.mk
