if GAME
script_tests += tests/checks/extending.sh
script_tests += tests/checks/layers.sh tests/checks/manual.sh tests/checks/usage.sh
endif
EXTRA_DIST += tests/checks/library.sh

# Builds a copy of the library that counts, runs its unit tests, and holds it to the thresholds.
coverage_sources = $(libcore_la_SOURCES) $(tests_libunit_a_SOURCES) $(tests_unit_core_suite_SOURCES)
coverage:
	rm -rf coverage.dir && $(MKDIR_P) coverage.dir
	gcc -O0 --coverage $(tests_libunit_a_CPPFLAGS) -o coverage.dir/suite \
		$$(for file in $(coverage_sources); do echo '$(abs_srcdir)'/$$file; done | grep '\.c$$') \
		$(CHECK_LIBS)
	coverage.dir/suite >coverage.dir/suite.tap || { grep -v '^ok' coverage.dir/suite.tap; false; }
	gcovr --root '$(abs_srcdir)' --filter '.*/src/core/' --print-summary \
		--fail-under-line 95 --fail-under-branch 90 coverage.dir

# The released interface. Additions pass; any other change to a function or a public type fails.
abi_baseline = $(srcdir)/tests/checks/libdangerclose.abi
write_abi = abidw --header-file '$(srcdir)/src/core/dangerclose.h' --drop-private-types \
	--exported-interfaces-only --no-corpus-path --no-comp-dir-path --no-show-locs \
	--no-architecture --type-id-style hash .libs/libdangerclose.so --out-file

check-abi: libdangerclose.la
	$(write_abi) current.abi
	abidiff --no-added-syms '$(abi_baseline)' current.abi

abi-baseline: libdangerclose.la
	$(write_abi) '$(abi_baseline)'

CLEANFILES += current.abi
clean-local:
	rm -rf coverage.dir

.PHONY: coverage check-abi abi-baseline

EXTRA_PROGRAMS += tests/checks/fights
tests_checks_fights_LDADD = libcore.la
tests_checks_fights_LDFLAGS = -pthread
CLEANFILES += tests/checks/fights$(EXEEXT)

EXTRA_DIST += tests/checks/installed.sh
if GAME
installcheck-game:
	bash '$(srcdir)/tests/checks/installed.sh' '$(bindir)/dangerclose' '$(pkgdatadir)'
endif
.PHONY: installcheck-game
