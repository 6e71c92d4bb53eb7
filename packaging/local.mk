# What a host's build system finds, and the library as two files.
pkgconfig_DATA = dangerclose.pc
cmakedir = $(libdir)/cmake/dangerclose
cmake_DATA = dangerclose-config.cmake dangerclose-config-version.cmake
dist_doc_DATA = LICENSE
EXTRA_DIST += packaging/amalgamate.awk packaging/unlink.awk

amalgamation:
	$(AM_V_GEN)$(MKDIR_P) amalgamation
	$(AM_V_at)cat '$(srcdir)/src/core/dangerclose.h' >amalgamation/dangerclose.h
	$(AM_V_at)(cd '$(srcdir)' && $(AWK) -f packaging/amalgamate.awk LICENSE src/core/stored.c \
		src/core/*.c) >amalgamation/dangerclose.c
CLEANFILES += amalgamation/dangerclose.c amalgamation/dangerclose.h
.PHONY: amalgamation

# Other languages. What `make bindings` writes is kept in the source tree, so that building needs
# no Python.
bindingsdir = $(datadir)/libdangerclose
dist_bindings_DATA = packaging/dangerclose.json packaging/DangerClose.cs packaging/dangerclose.mjs
EXTRA_DIST += packaging/describe.py packaging/bind_python.py packaging/bind_csharp.py \
	packaging/DangerClose.cs.in

bindings:
	$(AM_V_GEN)cd '$(srcdir)/packaging' && trap 'rm -f bindings.tmp' EXIT && \
	write() { file=$$1; shift; python3 "$$@" >bindings.tmp && mv bindings.tmp "$$file"; } && \
	write dangerclose.json describe.py ../src/core/dangerclose.h && \
	write ../python/dangerclose/native.py bind_python.py dangerclose.json && \
	write DangerClose.cs bind_csharp.py dangerclose.json DangerClose.cs.in

# A module with no imports. JavaScript needs malloc for structs, and the table for hooks.
WASM_CC = clang --target=wasm32-wasi
wasm: amalgamation
	$(AM_V_GEN)$(MKDIR_P) wasm
	$(AM_V_at)$(WASM_CC) -O2 -nostartfiles -o wasm/dangerclose.wasm amalgamation/dangerclose.c \
		-Wl,--no-entry,--strip-all,--export-dynamic,--export=malloc,--export=free \
		-Wl,--export-table,--growable-table,--stack-first,-z,stack-size=262144
	$(AM_V_at)for file in dangerclose.mjs dangerclose.json; do \
		cat '$(srcdir)'/packaging/$$file >wasm/$$file || exit; done
CLEANFILES += wasm/dangerclose.wasm wasm/dangerclose.mjs wasm/dangerclose.json
.PHONY: bindings wasm
