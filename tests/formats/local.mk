if GAME
script_tests += tests/formats/commands.sh
endif

EXTRA_PROGRAMS += tests/formats/write_samples
tests_formats_write_samples_LDADD = $(game_libs)
CLEANFILES += tests/formats/write_samples$(EXEEXT)

# Writes the samples of the current versions. Those of a version that is released must not change.
format-samples: tests/formats/write_samples$(EXEEXT)
	rm -rf samples.dir
	XDG_DATA_HOME=samples.dir tests/formats/write_samples '$(srcdir)/data'
	for kind in save scores; do \
		file=samples.dir/dangerclose/$$kind.json; \
		version=$$(sed 's/^[^,]*,"version":\([0-9]*\).*/\1/' $$file); \
		cp $$file '$(srcdir)'/tests/formats/$$kind-$$version.json || exit; \
	done
	rm -rf samples.dir

.PHONY: format-samples
