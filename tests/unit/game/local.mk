tests_unit_game_suite_LDADD = $(game_unit_libs)
tests_unit_game_suite_SOURCES = \
	tests/unit/game/blasts.c \
	tests/unit/game/forecasts.c \
	tests/unit/game/pushes.c \
	tests/unit/game/scene.c \
	tests/unit/game/scene.h \
	tests/unit/game/sight.c \
	tests/unit/game/turns.c \
	tests/unit/game/weapons.c \
	tests/unit/game/zones.c
EXTRA_DIST += tests/unit/game/fixture.yaml
