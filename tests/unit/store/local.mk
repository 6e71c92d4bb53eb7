tests_unit_store_suite_LDADD = $(game_unit_libs)
# See failing.h.
tests_unit_store_suite_LDFLAGS = -Wl,--wrap=write,--wrap=fsync,--wrap=close,--wrap=link,--wrap=rename
tests_unit_store_suite_SOURCES = \
	tests/unit/store/content.c \
	tests/unit/store/documents.c \
	tests/unit/store/event_log.c \
	tests/unit/store/failing.c \
	tests/unit/store/failing.h \
	tests/unit/store/fixture.c \
	tests/unit/store/fixture.h \
	tests/unit/store/formats.c \
	tests/unit/store/layers.c \
	tests/unit/store/profile.c \
	tests/unit/store/rules_files.c \
	tests/unit/store/save_files.c \
	tests/unit/store/saves.c \
	tests/unit/store/scores.c \
	tests/unit/store/typed_text.c \
	tests/unit/store/yaml_input.c
