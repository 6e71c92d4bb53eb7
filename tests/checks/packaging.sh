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

builds_for_webassembly() {
    clang --target=wasm32-wasi "${strict[@]}" -I. smallest.c dangerclose.c -o smallest.wasm
    [[ $(head -c 4 smallest.wasm | tail -c 3) == asm ]]
}

# with_cmake VERSION: the prefix is a copy, so this also shows that the package can be moved.
with_cmake() {
    mkdir "cmake$1"
    cp smallest.c "cmake$1"
    cat >"cmake$1/CMakeLists.txt" <<-END
	cmake_minimum_required(VERSION 3.10)
	project(host C)
	find_package(dangerclose $1 REQUIRED)
	add_executable(host smallest.c)
	target_link_libraries(host dangerclose::dangerclose)
	END
    cmake -S "cmake$1" -B "cmake$1/build" -DCMAKE_PREFIX_PATH="$scratch/prefix"
}

cmake_finds_it() {
    with_cmake 1.0
    cmake --build cmake1.0/build
    cmake1.0/build/host | diff smallest.out -
    grep -q "$scratch/prefix/include" cmake1.0/build/CMakeFiles/host.dir/flags.make
}

cmake_refuses_it() {
    [[ $(with_cmake 99.0 2>&1) == *'requested version "99.0"'* ]]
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
check 'it builds for WebAssembly' builds_for_webassembly
check 'CMake finds the installed package' cmake_finds_it
check 'CMake refuses it to a host that needs a later release' cmake_refuses_it
check 'the installed docs have no dead link' docs_have_no_dead_link
check 'the licence comes with each form' states_its_licence
finish
