dangerclose_SOURCES += \
	src/app/app.c \
	src/app/app.h \
	src/app/check.c \
	src/app/looks.c \
	src/app/main.c \
	src/app/options.c \
	src/app/options.h \
	src/app/play.c \
	src/app/rules.c \
	src/app/run.c \
	src/app/show.c \
	src/app/simulate.c \
	src/app/title_menu.c \
	src/app/vectors.c

completiondir = $(datadir)/bash-completion/completions
EXTRA_DIST += src/app/completion/dangerclose
