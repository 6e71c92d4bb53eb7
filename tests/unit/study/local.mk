tests_unit_study_suite_LDADD = $(game_unit_libs)
tests_unit_study_suite_SOURCES = \
	tests/unit/study/bots.c \
	tests/unit/study/breakwater.c \
	tests/unit/study/campaigns.c \
	tests/unit/study/outlooks.c \
	tests/unit/ai/yard.c \
	tests/unit/ai/yard.h \
	tests/unit/sim/scene.c \
	tests/unit/sim/scene.h
