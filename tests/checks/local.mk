if GAME
script_tests += tests/checks/extending.sh tests/checks/rules.sh tests/checks/mods.sh tests/checks/unused-content.sh
script_tests += tests/checks/inputs.sh tests/checks/layers.sh tests/checks/manual.sh tests/checks/usage.sh
script_tests += tests/checks/guides.sh
endif
EXTRA_DIST += tests/checks/library.sh tests/checks/packaging.sh tests/checks/languages.sh \
	tests/checks/Bindings.cs tests/checks/bindings.mjs

# Builds a copy of the library that counts, runs its unit tests, and holds it to the thresholds.
in_source_tree = $$(for file in $$files; do echo '$(abs_srcdir)'/$$file; done | grep '\.c$$')
coverage:
	rm -rf coverage.dir && $(MKDIR_P) coverage.dir
	files='$(libcore_la_SOURCES)'; \
		cd coverage.dir && gcc -O0 --coverage -I'$(abs_srcdir)/src' -c $(in_source_tree)
	files='tests/unit/support/unit.c $(tests_unit_core_suite_SOURCES)'; \
		gcc $(DEFS) $(tests_libunit_a_CPPFLAGS) -o coverage.dir/suite $(in_source_tree) \
		coverage.dir/*.o -lgcov $(CHECK_LIBS)
	coverage.dir/suite >coverage.dir/suite.tap || { grep -v '^ok' coverage.dir/suite.tap; false; }
	gcovr --root '$(abs_srcdir)' --filter '.*/src/core/' --print-summary \
		--fail-under-line 95 --fail-under-branch 90 coverage.dir

# Plants faults in the rules one at a time, and wants the vectors to catch nine in ten. MUTANTS may
# name some of the files.
EXTRA_DIST += tests/checks/mutants.py
check-mutants:
	PYTHONPATH='$(srcdir)/python' nice python3 '$(srcdir)/tests/checks/mutants.py' $(MUTANTS)

abi = bash '$(srcdir)/tests/checks/abi/abi.sh'
abi_subjects = '$(srcdir)/src/core/dangerclose.h' .libs/libdangerclose.so
EXTRA_DIST += tests/checks/abi

check-abi: libdangerclose.la
	$(abi) check $(abi_subjects)

abi-baseline: libdangerclose.la
	$(abi) record $(abi_subjects)

clean-local:
	rm -rf coverage.dir

.PHONY: coverage check-mutants check-abi abi-baseline

EXTRA_PROGRAMS += tests/checks/fights
tests_checks_fights_LDADD = libcore.la
tests_checks_fights_LDFLAGS = -pthread
CLEANFILES += tests/checks/fights$(EXEEXT)

EXTRA_DIST += tests/checks/installed.sh tests/checks/tuned.c
if GAME
installcheck-game:
	MAKE='$(MAKE)' COMPILE='$(CC) $(CFLAGS)' LINK="$(example_flags)" LD_LIBRARY_PATH='$(libdir)' \
		bash '$(srcdir)/tests/checks/installed.sh' "$(bindir)/$(program_name)" '$(pkgdatadir)'
endif
.PHONY: installcheck-game
