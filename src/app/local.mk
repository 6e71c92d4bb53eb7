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
	src/app/simulate.h \
	src/app/simulate_findings.c \
	src/app/simulate_findings.h \
	src/app/simulate_json.c \
	src/app/simulate_play.c \
	src/app/simulate_report.c \
	src/app/sortie.c \
	src/app/sortie.h \
	src/app/subcommands.h \
	src/app/viewer.c \
	src/app/viewer.h

if GAME
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = src/app/completion/dangerclose
endif
