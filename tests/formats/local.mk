if GAME
script_tests += tests/formats/commands.sh tests/formats/samples.sh
endif

EXTRA_PROGRAMS += tests/formats/write_samples
tests_formats_write_samples_LDADD = $(game_libs)
tests_formats_write_samples_DEPENDENCIES = $(game_archives)
CLEANFILES += tests/formats/write_samples$(EXEEXT)

# Writes this release's samples. Those of a release that is out must not change.
format-samples: tests/formats/write_samples$(EXEEXT) dangerclose$(EXEEXT)
	rm -rf samples.dir
	XDG_DATA_HOME='$(abs_builddir)/samples.dir' tests/formats/write_samples '$(srcdir)/data'
	./dangerclose run --events samples.dir/dangerclose/events.jsonl '$(srcdir)/tests/formats/events.play'
	$(MKDIR_P) '$(srcdir)/tests/formats/$(PACKAGE_VERSION)'
	cp samples.dir/dangerclose/* '$(srcdir)/tests/formats/$(PACKAGE_VERSION)'
	rm -rf samples.dir

.PHONY: format-samples

EXTRA_DIST += tests/formats/1.0.0 tests/formats/1.1.0 tests/formats/1.2.0 tests/formats/events.play
