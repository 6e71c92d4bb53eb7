# The products and how they link. Each folder's local.mk lists its own sources.

ACLOCAL_AMFLAGS = -I build-aux
AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests/unit \
	-DPKGDATADIR='"$(pkgdatadir)"' $(CURSES_CFLAGS) $(YAML_CFLAGS) $(JANSSON_CFLAGS) $(CHECK_CFLAGS)
AM_CFLAGS = $(EXTRA_CFLAGS)
ARFLAGS = cr

EXTRA_DIST = README.md CHANGELOG.md CONTRIBUTING.md quickstart .clang-format .clang-tidy .flake8 .mypy.ini data docs man
EXTRA_PROGRAMS =
CLEANFILES =
check_PROGRAMS =

# The rules. The game and the tests link libcore.la, which is always static; hosts get the same
# objects as libdangerclose.
noinst_LTLIBRARIES = libcore.la
libcore_la_SOURCES =

lib_LTLIBRARIES = libdangerclose.la
libdangerclose_la_SOURCES =
libdangerclose_la_LIBADD = libcore.la
libdangerclose_la_LDFLAGS = -version-info 3:0:2 -no-undefined -export-symbols-regex '^dc_'
include_HEADERS = src/core/dangerclose.h

# Everything between the rules and the terminal.
libgame_a_SOURCES =
game_archives = libgame.a libcore.la
game_libs = $(game_archives) $(YAML_LIBS) $(JANSSON_LIBS) -lm

dangerclose_SOURCES =
dangerclose_LDADD = $(game_libs) $(CURSES_LIBS)
dangerclose_DEPENDENCIES = $(game_archives) dangerclose-data

if GAME
noinst_LIBRARIES = libgame.a
bin_PROGRAMS = dangerclose
endif

# What configure passes on the command line is in no header, so make must be told who has it built
# in: the game its data directory and its release, and the library where it is to be installed.
src/app/main.$(OBJEXT): Makefile
$(libgame_a_OBJECTS) $(dangerclose_OBJECTS): $(srcdir)/configure.ac
EXTRA_libdangerclose_la_DEPENDENCIES = Makefile

# A game that is not installed finds the source tree's data through this link beside it.
dangerclose-data:
	$(AM_V_GEN)rm -f $@ && $(LN_S) '$(srcdir)/data' $@
CLEANFILES += dangerclose-data

include src/core/local.mk
include src/base/local.mk
include src/content/local.mk
include src/sim/local.mk
include src/combat/local.mk
include src/turn/local.mk
include src/ai/local.mk
include src/campaign/local.mk
include src/formats/local.mk
include src/store/local.mk
include src/draw/local.mk
include src/ui/local.mk
include src/view/local.mk
include src/screens/local.mk
include src/play/local.mk
include src/script/local.mk
include src/vectors/local.mk
include src/bots/local.mk
include src/study/local.mk
include src/modes/local.mk
include src/term/local.mk
include src/app/local.mk
include docs/examples/local.mk
include packaging/local.mk
include tests/local.mk
include python/local.mk

# Data, docs and man pages are installed by folder. Each line of the manifest is a file and the
# path that it goes to. The game's page and completion take the name that the program is given.
program_name = $$(echo dangerclose | sed '$(transform)')
list_library_files = \
	ls man/*.3 | sed 's|^man\(.*\)|& $(mandir)/man3\1|'; \
	find docs -type f ! -name '*.mk' ! -name '*.host*' | sed 's|^docs\(.*\)|& $(docdir)\1|'
if GAME
list_game_files = \
	ls man/*.5 | sed 's|^man\(.*\)|& $(mandir)/man5\1|'; \
	echo "man/dangerclose.6 $(mandir)/man6/$(program_name).6"; \
	echo "src/app/completion/dangerclose $(completiondir)/$(program_name)"; \
	ls tests/scenarios/*.play tests/scenarios/*.yaml | sed 's|^tests\(.*\)|& $(pkgdatadir)\1|'; \
	find data -type f | sed 's|^data\(.*\)|& $(pkgdatadir)\1|'
else
list_game_files = :
endif
manifest = (cd '$(srcdir)' && { $(list_library_files); $(list_game_files); })

install-data-local:
	@edited=$$(mktemp) && trap 'rm -f "$$edited"' EXIT && \
	$(manifest) | while read -r file path; do \
		echo " $(INSTALL_DATA) $$file '$(DESTDIR)$$path'"; \
		source='$(srcdir)'/$$file; \
		case $$file in \
		docs/*.md) $(AWK) -f '$(srcdir)/packaging/unlink.awk' "$$source" "$$source";; \
		*/completion/*) sed "/^complete /s/dangerclose$$/$(program_name)/" "$$source";; \
		*) cat "$$source";; \
		esac >"$$edited" && \
		$(MKDIR_P) "$(DESTDIR)$${path%/*}" && \
		$(INSTALL_DATA) "$$edited" "$(DESTDIR)$$path" || exit; \
	done

uninstall-local:
	@$(manifest) | while read -r file path; do rm -f "$(DESTDIR)$$path"; done
