tests_unit_script_suite_LDADD = $(game_unit_libs)
tests_unit_script_suite_SOURCES = \
	tests/unit/script/errors.c \
	tests/unit/script/manual.c \
	tests/unit/script/recordings.c \
	tests/unit/script/reports.c \
	tests/unit/script/trial.c \
	tests/unit/script/trial.h \
	tests/unit/script/typed_text.c
