AC_PREREQ([2.69])
AC_INIT([Danger Close], [1.2.0], [], [dangerclose])
AC_CONFIG_SRCDIR([src/core/local.mk])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_PROG_LN_S
AM_PROG_AR
LT_INIT

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing (Debian package: pkg-config)])])
PKG_PROG_PKG_CONFIG
PKG_INSTALLDIR

dnl DC_TRY_FLAG(FLAG, OTHERWISE): adds FLAG to EXTRA_CFLAGS if the compiler takes it.
AC_DEFUN([DC_TRY_FLAG], [
    AC_MSG_CHECKING([whether $CC accepts $1])
    dc_cflags=$CFLAGS
    CFLAGS="$CFLAGS -Werror $1"
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([int answer;])],
        [AC_MSG_RESULT([yes]); EXTRA_CFLAGS="$EXTRA_CFLAGS $1"], [AC_MSG_RESULT([no]); $2])
    CFLAGS=$dc_cflags])

DC_TRY_FLAG([-std=c11])
dnl Without this, the library's calls to itself cannot be inlined.
DC_TRY_FLAG([-fno-semantic-interposition])

AC_ARG_ENABLE([warnings],
    [AS_HELP_STRING([--enable-warnings@<:@=error@:>@], [compile with strict warnings, or fail on them])])
AS_IF([test "${enable_warnings:-no}" != no],
    [EXTRA_CFLAGS="$EXTRA_CFLAGS -Wall -Wextra -Wpedantic -Wformat=2 -Wvla"
     EXTRA_CFLAGS="$EXTRA_CFLAGS -Wstrict-prototypes -Wmissing-prototypes"
     dnl Only gcc's plain -Wshadow objects to a variable named after its type, as in "game *game",
     dnl and only clang's -Wconversion to an enumeration that is stored in an integer.
     DC_TRY_FLAG([-Wshadow=local -Wconversion], [EXTRA_CFLAGS="$EXTRA_CFLAGS -Wshadow"])])
AS_IF([test "$enable_warnings" = error], [EXTRA_CFLAGS="$EXTRA_CFLAGS -Werror"])
AC_SUBST([EXTRA_CFLAGS])

dnl DC_MISSING(WHAT, DEBIAN PACKAGE, HOMEBREW FORMULA, MORE FOR MACOS)
AC_DEFUN([DC_MISSING], [
    AS_CASE([$host_os],
        [darwin*], [dc_remedy='brew install $3$4'],
        [dc_remedy='Debian package: $2'])
    AC_MSG_ERROR([$1 is missing ($dc_remedy).
The game needs it; --disable-game builds the library alone.])])
AC_DEFUN([DC_MISSING_CURSES], [DC_MISSING([ncursesw 6.1 or later], [libncurses-dev], [ncurses],
    [, since the one in macOS is too old,
and then: export PKG_CONFIG_PATH="$(brew --prefix ncurses)/lib/pkgconfig"])])

AC_ARG_ENABLE([game],
    [AS_HELP_STRING([--disable-game], [build only the library, which needs nothing but libc])])
AS_IF([test "$enable_game" != no], [
    AS_IF([test -z "$PKG_CONFIG"], [DC_MISSING([pkg-config], [pkg-config], [pkgconf])])
    PKG_CHECK_MODULES([CURSES], [ncursesw], [],
        [PKG_CHECK_MODULES([CURSES], [ncurses], [], [DC_MISSING_CURSES])])
    dnl ncurses asks for an X/Open level, which on the BSDs and macOS hides what is not in it.
    CURSES_CFLAGS=`echo "$CURSES_CFLAGS" | $SED 's/-D_XOPEN_SOURCE=[[0-9]]*//'`
    CURSES_CFLAGS="$CURSES_CFLAGS -DNCURSES_WIDECHAR=1"
    AC_MSG_CHECKING([for wide characters and alloc_pair in curses])
    dc_cflags=$CFLAGS dc_libs=$LIBS
    CFLAGS="$CFLAGS $CURSES_CFLAGS" LIBS="$CURSES_LIBS $LIBS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([#include <curses.h>], [cchar_t cell; return add_wchnstr(&cell, 0) + alloc_pair(1, 2);])],
        [AC_MSG_RESULT([yes])],
        [AC_MSG_RESULT([no]); DC_MISSING_CURSES])
    CFLAGS=$dc_cflags LIBS=$dc_libs
    PKG_CHECK_MODULES([YAML], [yaml-0.1], [], [DC_MISSING([libyaml], [libyaml-dev], [libyaml])])
    PKG_CHECK_MODULES([JANSSON], [jansson >= 2.13], [],
        [DC_MISSING([Jansson 2.13 or later], [libjansson-dev], [jansson])])])
AM_CONDITIONAL([GAME], [test "$enable_game" != no])

PKG_CHECK_MODULES([CHECK], [check >= 0.13], [have_check=yes],
    [AC_MSG_WARN([Check is missing (Debian package: check), so "make check" will fail])])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

dnl So that CMake passes over a 32-bit library when it builds for 64 bits, and the reverse.
AC_COMPUTE_INT([POINTER_SIZE], [sizeof(void *)])
AC_SUBST([POINTER_SIZE])

AC_CONFIG_FILES([Makefile dangerclose.pc:packaging/dangerclose.pc.in
    dangerclose-config.cmake:packaging/dangerclose-config.cmake.in
    dangerclose-config-version.cmake:packaging/dangerclose-config-version.cmake.in])
AC_OUTPUT
