# `make fuzz` needs clang with libFuzzer (Debian packages: clang, libclang-rt-14-dev).
FUZZ_CC = clang
FUZZ_SECONDS = 600
FUZZ_TARGETS = script rules content save snapshot actor

fuzz:
	@bash '$(srcdir)/tests/fuzz/run.sh' '$(FUZZ_SECONDS)' '$(FUZZ_TARGETS)' \
		'$(FUZZ_CC) -std=c11 -I$(srcdir)/src -I$(srcdir)/tests/unit -DPACKAGE_VERSION="$(PACKAGE_VERSION)" -D_GNU_SOURCE $(YAML_CFLAGS) $(JANSSON_CFLAGS)' \
		'$(YAML_LIBS) $(JANSSON_LIBS)' $(libcore_la_SOURCES) $(libgame_a_SOURCES)

distclean-local:
	rm -rf fuzz.dir

.PHONY: fuzz

EXTRA_DIST += tests/fuzz/run.sh tests/fuzz/fuzz.c tests/fuzz/fuzz.h tests/fuzz/script.c \
	tests/fuzz/rules.c tests/fuzz/content.c tests/fuzz/save.c tests/fuzz/snapshot.c \
	tests/fuzz/actor.c
