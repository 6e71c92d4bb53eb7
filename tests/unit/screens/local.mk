tests_unit_screens_suite_LDADD = $(game_unit_libs)
tests_unit_screens_suite_SOURCES = \
	tests/unit/modes/lessons.c \
	tests/unit/modes/range.c \
	tests/unit/screens/desk.c \
	tests/unit/screens/desk.h \
	tests/unit/screens/frames.c \
	tests/unit/screens/menus.c \
	tests/unit/screens/why.c
