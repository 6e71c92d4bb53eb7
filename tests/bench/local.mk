# The terminal tests use `busiest` too. `make check` builds the others so that they keep compiling.
if GAME
check_PROGRAMS += tests/bench/busiest tests/bench/forecast tests/bench/typist
endif
EXTRA_PROGRAMS += tests/bench/library
tests_bench_busiest_LDADD = $(game_libs)
tests_bench_busiest_DEPENDENCIES = $(game_archives)
tests_bench_forecast_LDADD = $(game_libs)
tests_bench_forecast_DEPENDENCIES = $(game_archives)
tests_bench_typist_LDADD = $(game_libs)
tests_bench_typist_DEPENDENCIES = $(game_archives)
tests_bench_library_LDADD = libcore.la
CLEANFILES += tests/bench/library$(EXEEXT)
EXTRA_DIST += tests/bench/ailing.play tests/bench/bench.py tests/bench/program.py

# BENCH names the parts to run; all of them by default.
bench: dangerclose$(EXEEXT) tests/bench/busiest$(EXEEXT) tests/bench/library$(EXEEXT) \
		tests/bench/forecast$(EXEEXT) tests/bench/typist$(EXEEXT)
	@python3 -B '$(srcdir)/tests/bench/bench.py' $(BENCH)

.PHONY: bench
