#!/usr/bin/env bash
# Each rule of docs/rules.md, and each answer of docs/checklist.md, leads to a function and a
# scenario that exist. Such a lead is written [FILE.c] `FUNCTION`, `show NAME`.
# shellcheck source=../tap.sh disable=SC2016
source "$(dirname "$0")/../tap.sh"
cd "$top" || exit
lead='\[([a-z_]+\.[ch])\] `(\w+)`, `show ([a-z-]+)`'

# leads PAGE: the file, the function and the name of each.
leads() {
    grep -oE "$lead" "$1" | sed -E "s/$lead/\1 \2 \3/" | sort -u
}

titles() {
    sed -n 's/^scenario //p' data/rules/*.play
}

# A function's definition, or a table's, starts its line.
functions_exist() {
    local file function path
    [[ $(leads "$1") ]]
    leads "$1" | while read -r file function _; do
        path=docs/$(sed -n "s/^\[$file\]: //p" "$1")
        grep -qE "^[a-z].*[ *]${function}[[(].*[^;]\$" "$path" || echo "$file lacks $function"
    done | none
}

scenarios_exist() {
    comm -23 <(leads "$1" | cut -d ' ' -f 3 | sort -u) <(titles | cut -d : -f 1 | sort) | none
}

# A name that is given twice is printed too.
scenarios_are_named() {
    comm -13 <(leads docs/rules.md | cut -d ' ' -f 3 | sort -u) <(titles | cut -d : -f 1 | sort) | none
}

# Prints each row of a table and each item of a list, on one line, from the first section on.
entries() {
    awk '/^## / { wanted = !/host/ }
         /^ *\|---/ { entry = ""; next }
         /^ +[^ |]/ && entry { entry = entry $0; next }
         entry { print entry; entry = "" }
         wanted && /^( *\||- |[0-9]\. )/ { entry = $0 }' "$1"
}

entries_have_leads() {
    [[ $(entries "$1") ]]
    entries "$1" | { grep -vE "$lead" || true; } | none
}

# The first cell of each row under the heading "Ruling", as plain text, ends a title.
captions_are_rulings() {
    local ruling
    titles >"$scratch/titles"
    awk -F ' *[|] *' '!/^\|/ { ruling = 0 } ruling && !/^\|---/ { print $2 } $2 == "Ruling" { ruling = 1 }' \
        docs/rules.md | sed -E 's/\[([^]]+)\]\([^)]*\)/\1/g; s/[`*]//g' | grep . >"$scratch/rulings"
    while read -r ruling; do
        grep -qF ": $ruling." "$scratch/titles" || echo "no caption says: $ruling"
    done <"$scratch/rulings" | none
}

are_vectors() {
    local name
    titles | cut -d : -f 1 | while read -r name; do
        grep -qF "\"name\":\"$name:" data/vectors.jsonl || echo "$name is no vector"
    done | none
}

for page in docs/rules.md docs/checklist.md; do
    check "each entry of $page has a lead" entries_have_leads "$page"
    check "each function that $page names is in its file" functions_exist "$page"
    check "each scenario that $page names is in data/rules" scenarios_exist "$page"
done
check 'each scenario in data/rules has a name of its own, which docs/rules.md gives' scenarios_are_named
check "each ruling is its scenario's caption" captions_are_rulings
check 'each scenario in data/rules is a vector' are_vectors
finish
