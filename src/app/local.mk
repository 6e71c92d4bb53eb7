dangerclose_SOURCES += \
	src/app/check.c \
	src/app/lobby.c \
	src/app/lobby.h \
	src/app/loop.c \
	src/app/loop.h \
	src/app/main.c \
	src/app/options.c \
	src/app/options.h \
	src/app/play.c \
	src/app/practice.c \
	src/app/practice.h \
	src/app/rules.c \
	src/app/run.c \
	src/app/session.c \
	src/app/session.h \
	src/app/simulate.c \
	src/app/subcommands.h \
	src/modes/replay/viewer.c \
	src/modes/replay/viewer.h \
	src/modes/run/run.c \
	src/modes/run/run.h \
	src/study/findings.c \
	src/study/findings.h \
	src/study/json.c \
	src/study/play.c \
	src/study/report.c \
	src/study/study.h

if GAME
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = src/app/completion/dangerclose
endif
