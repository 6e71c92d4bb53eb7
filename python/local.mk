# The Python package, and the vectors that it runs. The vectors are generated, and kept in the source tree.

EXTRA_DIST += python/pyproject.toml python/dangerclose python/tests

if GAME
script_tests += tests/vectors.sh

vectors: dangerclose$(EXEEXT)
	LC_ALL=C bash -c '"$$0" vectors "$$1"/{data/rules,tests/scenarios}/*.play' \
		./dangerclose '$(srcdir)' >vectors.tmp 2>vectors.log || { grep -v ': skipped ' vectors.log; false; }
	mv vectors.tmp '$(srcdir)/data/vectors.jsonl'
endif

CLEANFILES += vectors.tmp vectors.log
.PHONY: vectors
