tests_unit_store_suite_LDADD = $(game_unit_libs)
tests_unit_store_suite_SOURCES = \
	tests/unit/support/unit.h
