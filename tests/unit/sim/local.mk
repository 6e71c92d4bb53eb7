tests_unit_sim_suite_LDADD = $(game_unit_libs)
tests_unit_sim_suite_SOURCES = \
	tests/unit/sim/blasts.c \
	tests/unit/sim/forecasts.c \
	tests/unit/sim/pushes.c \
	tests/unit/sim/scene.c \
	tests/unit/sim/scene.h \
	tests/unit/sim/sight.c \
	tests/unit/sim/turns.c \
	tests/unit/sim/weapons.c \
	tests/unit/sim/zones.c
EXTRA_DIST += tests/unit/sim/fixture.yaml
