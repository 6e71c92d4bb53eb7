tests_unit_script_suite_LDADD = $(game_unit_libs)
tests_unit_script_suite_SOURCES = \
	tests/unit/support/unit.h
