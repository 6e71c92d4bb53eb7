# The Python package, and the vectors that it runs. Both generated files are kept in the source tree.

EXTRA_DIST += python/pyproject.toml python/generate.py python/dangerclose python/tests

python-declarations:
	cd '$(srcdir)' && python3 python/generate.py src/core/dangerclose.h >python/native.tmp && \
		mv python/native.tmp python/dangerclose/native.py

if GAME
script_tests += tests/vectors.sh

vectors: dangerclose$(EXEEXT)
	LC_ALL=C bash -c '"$$0" vectors "$$1"/tests/scenarios/*.play' ./dangerclose '$(srcdir)' \
		>vectors.tmp 2>vectors.log || { grep -v ': skipped ' vectors.log; false; }
	mv vectors.tmp '$(srcdir)/data/vectors.jsonl'
endif

CLEANFILES += vectors.tmp vectors.log
.PHONY: python-declarations vectors
