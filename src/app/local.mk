dangerclose_SOURCES += \
	src/app/main.c \
	src/app/options.c \
	src/app/options.h \
	src/app/subcommands.h

include src/app/run.mk
include src/app/rules.mk
include src/app/simulate.mk

if GAME
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = src/app/completion/dangerclose
endif
