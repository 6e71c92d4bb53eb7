#!/usr/bin/env bash
# The ways into a host's build: the files installed under the prefix $1, and the amalgamation in $2.
# shellcheck source=../tap.sh
source "$(dirname "$0")/../tap.sh"

cp -r "$1" "$scratch/prefix"
cp "$2"/dangerclose.[ch] "$top"/docs/examples/smallest.{c,out} "$scratch"
cd "$scratch" || exit
strict=(-std=c99 -O1 -Wall -Wextra -Wshadow -Wcast-qual -pedantic -Werror)

is_the_api() {
    diff <(sort) <(cc -E -P dangerclose.h | grep -v typedef | grep -oE '\bdc_\w+\(' | tr -d '(' | sort -u)
}

builds_with_one_command() {
    cc -I. smallest.c dangerclose.c -o smallest
    ./smallest | diff smallest.out -
}

defines_only_the_api() {
    cc "${strict[@]}" -c dangerclose.c
    nm -g --defined-only dangerclose.o | awk '{ print $3 }' | is_the_api
}

builds_a_dll() {
    x86_64-w64-mingw32-gcc "${strict[@]}" -DDC_BUILD_DLL -shared dangerclose.c -o dangerclose.dll
    x86_64-w64-mingw32-objdump -p dangerclose.dll |
        sed -n '/Name Pointer\] Table/,/^$/s/^\t\[ *[0-9]*\] //p' | is_the_api
    x86_64-w64-mingw32-gcc -DDC_USE_DLL -I. smallest.c dangerclose.dll -o smallest.exe
}

# with_cmake VERSION [OPTION...]: the prefix is a copy, so this also shows that it can be moved.
with_cmake() {
    mkdir -p host
    cat >host/CMakeLists.txt <<-END
	cmake_minimum_required(VERSION 3.10)
	project(host C)
	find_package(dangerclose $1 REQUIRED)
	add_executable(host ../smallest.c)
	target_link_libraries(host dangerclose::dangerclose)
	END
    cmake -S host -B host/build -U dangerclose_DIR -DCMAKE_PREFIX_PATH="$scratch/prefix" "${@:2}"
}

# cmake_uses HEADERS LIBRARIES [OPTION...]
cmake_uses() {
    with_cmake 1.0 "${@:3}"
    cmake --build host/build
    host/build/host | diff smallest.out -
    grep -F "$scratch/$1" host/build/CMakeFiles/host.dir/flags.make
    grep -F "$scratch/$2/libdangerclose" host/build/CMakeFiles/host.dir/link.txt
}

cmake_follows_links() {
    mkdir merged split
    cp -r prefix merged/usr
    ln -s usr/lib merged/lib
    cmake_uses merged/usr/include merged/usr/lib -DCMAKE_PREFIX_PATH="$scratch/merged"
    cp -r prefix/include split
    cp -r prefix/lib elsewhere
    ln -s ../elsewhere split/lib
    cmake_uses split/include split/lib -DCMAKE_PREFIX_PATH="$scratch/split"
}

cmake_refuses() {
    [[ $(with_cmake "$@" 2>&1) == *'considered but not accepted'* ]]
}

cmake_keeps_to_a_range() {
    local release
    release=$(sed -n 's/^Version: //p' prefix/lib/pkgconfig/dangerclose.pc)
    with_cmake "1.0...$release"
    with_cmake '1.0...<99'
    cmake_refuses "1.0...<$release"
    cmake_refuses 0.9...1.0
}

# The same build is configured for one prefix and then for another.
follows_a_new_prefix() {
    mkdir again
    cd again
    "$top/configure" -q --disable-game --disable-static --prefix="$scratch/first" CFLAGS=-O0
    make -s libdangerclose.la
    "$top/configure" -q --disable-game --disable-static --prefix="$scratch/second" CFLAGS=-O0
    make -s install-exec
    grep -Fx "libdir='$scratch/second/lib'" "$scratch/second/lib/libdangerclose.la"
    make -s src/app/main.o
    "$top/configure" -q --disable-game --disable-static --prefix="$scratch/third" CFLAGS=-O0
    make -s src/app/main.o
    grep -F "$scratch/third/share/dangerclose" src/app/main.o
}

# with_old PACKAGE VERSION COMMAND...: where pkg-config finds that version of it.
with_old() {
    mkdir -p "old-$1"
    printf 'Name: %s\nDescription: old\nVersion: %s\n' "$1" "$2" >"old-$1/$1.pc"
    cd "old-$1"
    PKG_CONFIG_PATH=$PWD "${@:3}" 2>&1
}

refuses_an_old_jansson() {
    [[ $(with_old jansson 2.12 "$top/configure" -q) == *'Jansson 2.13 or later is missing'* ]]
}

says_what_macos_needs() {
    mkdir macos
    printf '#!/bin/sh\necho Darwin\n' >macos/uname
    chmod +x macos/uname
    [[ $(with_old ncursesw 5.7 "$top/configure" -q --host=x86_64-apple-darwin CC=cc) == \
        *'brew install ncurses'*PKG_CONFIG_PATH* ]]
    sed 's/ncursesw/ncurses/' old-ncursesw/ncursesw.pc >old-ncursesw/ncurses.pc
    [[ $(PATH=$PWD/macos:$PATH with_old ncursesw 5.7 "$top/quickstart" play) == *'brew install ncurses' ]]
}

docs_have_no_dead_link() {
    local target
    cd prefix/share/doc/dangerclose
    grep -ohE '\]\([^)#]+|^\[[^]]+\]: [^#]+' ./*.md | sed -E 's/^\]\(|^\[.*\]: //' | grep -v '^http' >"$scratch/links"
    while read -r target; do [[ -e $target ]] || echo "dead: $target"; done <"$scratch/links" | none
}

states_its_licence() {
    grep -q 'SPDX-License-Identifier: MIT' prefix/include/dangerclose.h
    grep -q 'The Danger Close authors' prefix/share/doc/dangerclose/LICENSE
    grep -q 'The Danger Close authors' dangerclose.c
}

check 'the amalgamation builds a host with one command' builds_with_one_command
check 'it is strict C99, and its only global names are the API' defines_only_the_api
check 'MinGW makes it a DLL that exports only the API' builds_a_dll
check 'CMake finds the installed package' cmake_uses prefix/include prefix/lib
check "it follows links, and keeps nothing of the install that it found before" cmake_follows_links
check 'it refuses a host that needs a later release' cmake_refuses 99.0
check 'it keeps to a range of releases' cmake_keeps_to_a_range
check 'it refuses a host with pointers of another size' cmake_refuses 1.0 -B host/build32 -DCMAKE_C_FLAGS=-m32
check 'a build that is configured again takes the new prefix' follows_a_new_prefix
check 'configure refuses a Jansson that is too old' refuses_an_old_jansson
check 'configure and quickstart say what to install on macOS' says_what_macos_needs
check 'the installed docs have no dead link' docs_have_no_dead_link
check 'the licence comes with each form' states_its_licence
finish
