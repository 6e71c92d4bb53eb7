tests_unit_core_suite_CPPFLAGS = $(tests_libunit_a_CPPFLAGS)
tests_unit_core_suite_LDADD = $(core_unit_libs)
tests_unit_core_suite_SOURCES = \
	tests/unit/core/arena.c \
	tests/unit/core/arena.h \
	tests/unit/core/arguments.c \
	tests/unit/core/attempts.c \
	tests/unit/core/attribution.c \
	tests/unit/core/brawl.c \
	tests/unit/core/brawl.h \
	tests/unit/core/coop.c \
	tests/unit/core/cures.c \
	tests/unit/core/curses.c \
	tests/unit/core/definitions.c \
	tests/unit/core/doses.c \
	tests/unit/core/falls.c \
	tests/unit/core/foresight.c \
	tests/unit/core/growth.c \
	tests/unit/core/hooks.c \
	tests/unit/core/infliction.c \
	tests/unit/core/lifecycle.c \
	tests/unit/core/matrix.c \
	tests/unit/core/memory.c \
	tests/unit/core/offences.c \
	tests/unit/core/pipeline.c \
	tests/unit/core/policy.c \
	tests/unit/core/properties.c \
	tests/unit/core/revive.c \
	tests/unit/core/seal.h \
	tests/unit/core/snapshots.c \
	tests/unit/core/statuses.c \
	tests/unit/core/teams.c \
	tests/unit/core/tolerance.c \
	tests/unit/core/transfer.c \
	tests/unit/core/tuning.c \
	tests/unit/core/worlds.c
