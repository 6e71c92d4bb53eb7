#!/usr/bin/env bash
# The description and C# as installed under the prefix $1, and what `make wasm` wrote in $2.
# shellcheck source=../tap.sh
source "$(dirname "$0")/../tap.sh"

prefix=$(cd "$1" && pwd)
shared=$prefix/share/libdangerclose examples=$prefix/share/doc/dangerclose/examples
cp "$2"/* "$examples"/*.mjs "$top/tests/checks/bindings.mjs" "$scratch"
cd "$scratch" || exit
export LD_LIBRARY_PATH=$prefix/lib

# layouts LAYOUT: a line for the size of each struct, and one for the offset of each member.
layouts() {
    python3 -c '
import json, sys
for struct in json.load(sys.stdin)["structs"]:
    print(struct["name"], struct["size"][sys.argv[1]])
    for member in struct["members"]:
        print(struct["name"], member["name"], member["offset"][sys.argv[1]])' "$1" <"$shared/dangerclose.json"
}

# is_laid_out_as LAYOUT TARGET...
is_laid_out_as() {
    local target
    layouts "$1" | awk '{ claim = NF == 2 ? "sizeof(" $1 ")" : "offsetof(" $1 ", " $2 ")"
        print "_Static_assert(" claim " == " $NF ", \"\");" }' >claims.c
    (($(wc -l <claims.c) > 200))
    for target in "${@:2}"; do
        clang --target="$target" -ffreestanding -fsyntax-only -include "$prefix/include/dangerclose.h" claims.c
    done
}

describes_every_function() {
    diff <(nm -D --defined-only "$prefix/lib/libdangerclose.so" | awk '{ print $3 }' | sort) \
        <(python3 -c 'import json, sys
for function in json.load(sys.stdin)["functions"]: print(function["name"])' <"$shared/dangerclose.json" | sort)
}

in_csharp() {
    mcs -warn:4 -warnaserror -langversion:7 -out:host.exe "$1" "$shared/DangerClose.cs"
    mono host.exe
}

csharp_example() { in_csharp "$examples/$1.cs" | diff "$examples/${1,,}.out" -; }
csharp_works() { layouts "$(getconf LONG_BIT)" | in_csharp "$top/tests/checks/Bindings.cs"; }
csharp_comments_fit() { { grep -E '///.*(The pointer|sizeof|`(size|capacity|\*))' "$shared/DangerClose.cs" || true; } | none; }
javascript_example() { node smallest.mjs | diff "$examples/smallest.out" -; }

# The lines of C# and JavaScript in the docs are lines of the examples.
docs_quote_the_examples() {
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    sed -nE '/^```(csharp|js)$/,/^```$/{/^```|^$/d; s/^ *//p}' "$top/docs/languages.md" >quoted
    [[ -s quoted ]]
    { grep -vxFf <(sed 's/^ *//' "$examples"/*.{cs,mjs}) quoted || true; } | none
}

check 'the description has every function' describes_every_function
check "its 64-bit layout is the compiler's" is_laid_out_as 64 x86_64-linux-gnu x86_64-windows-msvc arm64-apple-ios
check 'so is its 32-bit one' is_laid_out_as 32 wasm32 armv7-linux-androideabi i686-windows-msvc
check 'and the one for i386' is_laid_out_as i386 i686-linux-gnu
check 'the smallest host runs in C#' csharp_example Smallest
check 'so do four players who revive each other' csharp_example Revives
check "C# has every struct's layout, and passes each kind of value" csharp_works
check 'its comments speak of no pointer or size that only C has' csharp_comments_fit
check 'the smallest host runs in JavaScript' javascript_example
check 'JavaScript passes each kind of value' node bindings.mjs
check 'the docs quote the examples' docs_quote_the_examples
finish
