libgame_a_SOURCES += \
	src/study/audit.c \
	src/study/audit.h \
	src/study/bots/bot.c \
	src/study/bots/bot.h \
	src/study/bots/breach.c \
	src/study/bots/combat.c \
	src/study/bots/errands.c \
	src/study/bots/journey.c \
	src/study/bots/plan.h \
	src/study/bots/random.c \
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
