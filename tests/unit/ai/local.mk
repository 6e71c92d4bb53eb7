tests_unit_ai_suite_LDADD = $(game_unit_libs)
tests_unit_ai_suite_SOURCES = \
	tests/unit/ai/dodging.c \
	tests/unit/ai/fire_discipline.c \
	tests/unit/ai/knowledge.c \
	tests/unit/ai/orders.c \
	tests/unit/ai/rescues.c \
	tests/unit/ai/travel.c \
	tests/unit/ai/yard.c \
	tests/unit/ai/yard.h \
	tests/unit/sim/scene.c \
	tests/unit/sim/scene.h
