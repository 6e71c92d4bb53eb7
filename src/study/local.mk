libgame_a_SOURCES += \
	src/study/audit.c \
	src/study/audit.h \
	src/study/bots/bot.c \
	src/study/bots/bot.h \
	src/study/bots/calls.c \
	src/study/bots/options.c \
	src/study/bots/plan.h \
	src/study/bots/random.c \
	src/study/bots/search.c \
	src/study/bots/worth.c \
	src/study/findings.c \
	src/study/findings.h \
	src/study/fuses.c \
	src/study/fuses.h \
	src/study/json.c \
	src/study/play.c \
	src/study/report.c \
	src/study/study.h \
	src/study/tally.c \
	src/study/tally.h
