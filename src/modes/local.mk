libgame_a_SOURCES += \
	src/modes/practice.c \
	src/modes/practice.h \
	src/modes/range/blanks.c \
	src/modes/range/blanks.h \
	src/modes/range/compare.c \
	src/modes/range/compare.h \
	src/modes/range/export.c \
	src/modes/range/export.h \
	src/modes/range/range.c \
	src/modes/range/range.h \
	src/modes/range/sandbox.c \
	src/modes/range/sandbox.h \
	src/modes/range/tools.c \
	src/modes/range/tools.h \
	src/modes/replay/cast.c \
	src/modes/replay/cast.h \
	src/modes/replay/viewer.c \
	src/modes/replay/viewer.h \
	src/modes/run/run.c \
	src/modes/run/run.h \
	src/modes/session.c \
	src/modes/session.h \
	src/modes/tutorial/lesson.c \
	src/modes/tutorial/lesson.h \
	src/modes/tutorial/tutorial.c \
	src/modes/tutorial/tutorial.h
