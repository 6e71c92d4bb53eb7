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
