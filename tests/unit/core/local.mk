tests_unit_core_suite_LDADD = $(core_unit_libs)
tests_unit_core_suite_SOURCES = \
	tests/unit/support/unit.h
