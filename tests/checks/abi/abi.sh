#!/usr/bin/env bash
# abi.sh check|record HEADER LIBRARY: holds the library, built with -g, to the released interface,
# or takes its present one as released. Additions pass; any other change fails.
set -euo pipefail
here=$(dirname "$0") job=$1 header=$2 library=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# abidiff overlooks the header's macros and unnamed enums. DC_API and the version are no constants.
constants() {
    {
        echo '#include <stdio.h>'
        echo 'int main(void) {'
        grep -oE '\bDC_[A-Z_]+' "$header" | sort -u | grep -vE '^DC_(API|VERSION)' |
            grep -Fxf <(cc -E -dD -P "$header" | grep -oE '\bDC_[A-Z_]+') |
            sed 's/.*/printf("& %lld\\n", (long long)(&));/'
        echo '}'
    } | cc -include "$header" -x c - -o "$scratch/constants"
    "$scratch/constants"
}

# Once a struct is allowed to grow, abidiff also overlooks changes to its old members.
members() {
    awk -F "'" '/<class-decl/ { struct = $2 } /<data-member/ { bit = $4 }
        /<var-decl/ { print struct "." $2, "at bit", bit, "of type", $4 }' "$1"
}

describe() {
    abidw --suppressions "$here/private.abignore" --exported-interfaces-only --no-corpus-path \
        --no-comp-dir-path --short-locs --no-show-locs --no-architecture --type-id-style hash \
        --out-file "$1/libdangerclose.abi" "$library"
    constants >"$1/constants.txt"
}

facts() {
    { members "$1/libdangerclose.abi" && cat "$1/constants.txt"; } | sort -u
}

if [[ $job == record ]]; then
    describe "$here"
    exit
fi
describe "$scratch"
abidiff --no-added-syms --suppressions "$here/growth.abignore" \
    "$here/libdangerclose.abi" "$scratch/libdangerclose.abi"
comm -23 <(facts "$here") <(facts "$scratch") |
    awk '{ print "no longer so: " $0 } END { exit NR > 0 }'
