tests_unit_ui_suite_LDADD = $(game_unit_libs)
tests_unit_ui_suite_SOURCES = \
	tests/unit/sim/scene.c \
	tests/unit/ui/driver.c \
	tests/unit/ui/driver.h \
	tests/unit/ui/log/feedback.c \
	tests/unit/ui/play/aiming.c \
	tests/unit/ui/play/boards.c \
	tests/unit/ui/play/moving.c \
	tests/unit/ui/play/rescue.c \
	tests/unit/ui/play/route.c \
	tests/unit/ui/random_keys.c \
	tests/unit/ui/screens/desk.c \
	tests/unit/ui/screens/desk.h \
	tests/unit/ui/screens/frames.c \
	tests/unit/ui/screens/menus.c \
	tests/unit/ui/screens/options.c \
	tests/unit/ui/screens/title.c \
	tests/unit/ui/screens/why.c \
	tests/unit/ui/view/close.c \
	tests/unit/ui/view/frames.c \
	tests/unit/ui/view/overlays.c
