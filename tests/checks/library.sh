#!/usr/bin/env bash
# What the library installed under the prefix $1 promises its hosts. Needs GNU binutils.
# shellcheck source=../tap.sh
source "$(dirname "$0")/../tap.sh"

header=$1/include/dangerclose.h shared=$1/lib/libdangerclose.so static=$1/lib/libdangerclose.a

exports() {
    nm -D --defined-only "$shared" | awk '{ print $3 }' | sort
}

header_compiles() {
    "$@" -Wall -Wextra -pedantic -Werror -fsyntax-only "$header"
}

exports_are_the_header() {
    diff <(exports) <(cc -E -P "$header" | grep -v typedef | grep -oE '\bdc_\w+\(' | tr -d '(' | sort -u)
}

exports_are_few() {
    (($(exports | wc -l) <= 110))
}

no_writable_globals() {
    size -A "$static" | awk '/\(ex / { file = $1 }
        $1 ~ /^\.t?(data|bss)/ && $1 !~ /^\.data\.rel\.ro/ && $2 { print file, $1 }' | none
}

needs_only_libc() {
    readelf -d "$shared" | awk '/NEEDED/ && !/\[libc\.so/' | none
}

keeps_to_itself() {
    nm -D --undefined-only "$shared" | awk '$1 == "U" { sub(/@.*/, ""); print $2 }' |
        awk '!/^(__)?(mem|str|malloc|calloc|realloc|free|v?snprintf|stack_chk_fail)/' | none
}

globals_have_a_prefix() {
    nm -g --defined-only "$static" | awk 'NF == 3 && $3 !~ /^(dci?_|__)/' | none
}

check "the static library's global names start with dc_ or dci_" globals_have_a_prefix
check 'the header compiles as C99' header_compiles cc -std=c99 -x c
check 'the header compiles as C++11' header_compiles c++ -std=c++11 -x c++
check "the exports are exactly the header's functions" exports_are_the_header
check 'there are at most 110 exports' exports_are_few
check 'there are no writable globals' no_writable_globals
check 'libc is the only dependency' needs_only_libc
check 'it calls only memory and string functions: no I/O, exit, clock or rand' keeps_to_itself
finish
