libgame_a_SOURCES += \
	src/script/actors.c \
	src/script/condition.c \
	src/script/condition.h \
	src/script/expect.c \
	src/script/expect.h \
	src/script/expect_actor.c \
	src/script/ground.c \
	src/script/hits.c \
	src/script/line.c \
	src/script/line.h \
	src/script/probes.c \
	src/script/recorder.c \
	src/script/recorder.h \
	src/script/runner.c \
	src/script/runner.h \
	src/script/scenario.c \
	src/script/scenario.h \
	src/script/script.c \
	src/script/script.h \
	src/script/setup.c \
	src/script/statements.c \
	src/script/statements.h
