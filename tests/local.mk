# Every test prints TAP. docs/testing.md describes the kinds.

TEST_EXTENSIONS = .sh
tap_driver = env AM_TAP_AWK='$(AWK)' $(SHELL) $(srcdir)/build-aux/tap-driver.sh
LOG_DRIVER = $(tap_driver)
SH_LOG_DRIVER = $(tap_driver)
SH_LOG_COMPILER = bash
AM_TESTS_ENVIRONMENT = export DANGERCLOSE='$(abs_builddir)/dangerclose';

core_unit_libs = tests/libunit.a libcore.la $(CHECK_LIBS)
game_unit_libs = tests/libunit.a $(game_libs) $(CHECK_LIBS)
tests_libunit_a_SOURCES = tests/unit/support/unit.c tests/unit/support/unit.h \
	tests/unit/support/shipped.c tests/unit/support/shipped.h
tests_libunit_a_CPPFLAGS = $(AM_CPPFLAGS) -DSOURCE_DIRECTORY='"$(abs_srcdir)"'

unit_suites =
script_tests =

if HAVE_CHECK
check_LIBRARIES = tests/libunit.a
unit_suites += tests/unit/core/suite
if GAME
unit_suites += tests/unit/sim/suite tests/unit/ai/suite tests/unit/campaign/suite \
	tests/unit/store/suite tests/unit/ui/suite tests/unit/script/suite \
	tests/unit/study/suite tests/unit/modes/suite
endif
else
check-local:
	@echo 'make check needs Check (Debian package: check). Install it and configure again.' >&2
	@exit 1
endif

if GAME
script_tests += tests/run.sh tests/scenarios.sh tests/playthroughs.sh tests/simulate.sh
endif

check_PROGRAMS += $(unit_suites)
TESTS = $(unit_suites) $(script_tests)

unit-suites: $(unit_suites)
check-programs: $(check_PROGRAMS)
.PHONY: unit-suites check-programs

EXTRA_DIST += tests/tap.sh $(script_tests) tests/scenarios tests/playthroughs

include tests/unit/core/local.mk
include tests/unit/sim/local.mk
include tests/unit/ai/local.mk
include tests/unit/campaign/local.mk
include tests/unit/store/local.mk
include tests/unit/ui/local.mk
include tests/unit/script/local.mk
include tests/unit/study/local.mk
include tests/unit/modes/local.mk
include tests/checks/local.mk
include tests/terminal/local.mk
include tests/bench/local.mk
include tests/formats/local.mk
include tests/fuzz/local.mk

animation: dangerclose$(EXEEXT)
	'$(srcdir)/tests/playthroughs/animate.py' ./dangerclose '$(srcdir)/tests/playthroughs/breakwater-won.play' '$(srcdir)/docs/turn.gif'

.PHONY: animation
