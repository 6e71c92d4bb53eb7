tests_unit_campaign_suite_LDADD = $(game_unit_libs)
tests_unit_campaign_suite_SOURCES = \
	tests/unit/campaign/boards.c \
	tests/unit/campaign/dealings.c \
	tests/unit/campaign/districts.c \
	tests/unit/campaign/endings.c \
	tests/unit/campaign/guide.c \
	tests/unit/campaign/objectives.c \
	tests/unit/campaign/reach.c \
	tests/unit/campaign/squad.c \
	tests/unit/campaign/starts.c \
	tests/unit/campaign/trip.c \
	tests/unit/campaign/trip.h \
	tests/unit/sim/scene.c
EXTRA_DIST += tests/unit/campaign/fixture

# Thousands of whole games, so it is no part of make check.
check-balance: dangerclose$(EXEEXT)
	$(srcdir)/tests/checks/harbor.py ./dangerclose$(EXEEXT)
	$(srcdir)/tests/checks/balance.py ./dangerclose$(EXEEXT)
EXTRA_DIST += tests/checks/balance.py tests/checks/harbor.py
.PHONY: check-balance
