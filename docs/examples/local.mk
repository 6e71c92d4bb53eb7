# The examples are built against the installed library, as a host would build them, and each must
# print its .out file. They take the library's CFLAGS, so that a sanitized one links. The
# manual must show the smallest as it is.
example_flags = $$(PKG_CONFIG_PATH='$(pkgconfigdir)' $(PKG_CONFIG) --cflags --libs dangerclose)

installcheck-local: installcheck-examples installcheck-game
installcheck-examples:
	$(MKDIR_P) docs/examples
	set -e; for source in '$(srcdir)'/docs/examples/*.c '$(srcdir)'/docs/examples/*.cpp; do \
		program=docs/examples/$$(basename "$${source%.*}").host; \
		case $$source in \
		*.c) compiler='$(CC) -std=c99';; \
		*) compiler="$${CXX:-c++} -std=c++11";; \
		esac; \
		$$compiler $(CFLAGS) -Wall -Wextra -pedantic -o $$program "$$source" $(example_flags); \
		LD_LIBRARY_PATH='$(libdir)' $$program >$$program.out; \
		diff -u "$${source%.*}.out" $$program.out; \
	done
	sed -n '/^```c$$/,/^```$$/{/^```/!p;}' '$(srcdir)/docs/embedding.md' | \
		diff -u '$(srcdir)/docs/examples/smallest.c' -
	sed -n '/^```text$$/,/^```$$/{/^```/!p;}' '$(srcdir)/docs/embedding.md' | \
		diff -u '$(srcdir)/docs/examples/smallest.out' -

CLEANFILES += docs/examples/*.host docs/examples/*.host.out
.PHONY: installcheck-examples
