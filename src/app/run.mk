dangerclose_SOURCES += src/app/run.c
