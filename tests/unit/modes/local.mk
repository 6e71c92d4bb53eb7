tests_unit_modes_suite_LDADD = $(game_unit_libs)
tests_unit_modes_suite_SOURCES = \
	tests/unit/ui/screens/desk.c \
	tests/unit/modes/halves.c \
	tests/unit/modes/lessons.c \
	tests/unit/modes/puzzles.c \
	tests/unit/modes/range.c \
	tests/unit/modes/replays.c \
	tests/unit/modes/search.c \
	tests/unit/modes/search.h
