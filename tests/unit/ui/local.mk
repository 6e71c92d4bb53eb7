tests_unit_ui_suite_LDADD = $(game_unit_libs)
tests_unit_ui_suite_SOURCES = \
	tests/unit/sim/scene.c \
	tests/unit/ui/aiming.c \
	tests/unit/ui/driver.c \
	tests/unit/ui/driver.h \
	tests/unit/ui/feedback.c \
	tests/unit/ui/frames.c \
	tests/unit/ui/moving.c \
	tests/unit/ui/overlays.c \
	tests/unit/ui/random_keys.c
