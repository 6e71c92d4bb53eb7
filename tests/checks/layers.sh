#!/usr/bin/env bash
# The walls between the folders of src/, in the order of the table in docs/architecture.md.
# shellcheck source=../tap.sh
source "$(dirname "$0")/../tap.sh"
cd "$top" || exit

# shellcheck disable=SC2016 # the backquotes are Markdown's
mapfile -t layers < <(sed -n '/^## Layers/,/^## One/s/^| `\([a-z]*\)` |.*/\1/p' docs/architecture.md)

# includes FOLDER...: every #include line in them.
includes() {
    grep -rnHE --include='*.[ch]' '^ *# *include' "$@" || true
}

# A header with no folder in its name is in the same folder, as the core's are.
includes_only_earlier_layers() {
    local allowed
    allowed=$(IFS='|' && echo "${layers[*]:0:$1+1}")
    includes "src/${layers[$1]}"/*.[ch] |
        { grep -vE "include (<|\"(($allowed)/)?[a-z0-9_]+\.h\")" || true; } | none
}

# only_in PATTERN FOLDER: no other layer has an #include that matches.
only_in() {
    includes src | { grep -E "include $1" | grep -v "^src/$2/" || true; } | none
}

every_folder_is_a_layer() {
    diff <(printf 'src/%s\n' "${layers[@]}" | sort) <(find src -name '*.[ch]' | sed 's|/[^/]*$||' | sort -u)
}

core_is_used_through_its_header() {
    includes src --exclude-dir=core | { grep '"core/' | grep -v 'dangerclose\.h' || true; } | none
}

core_stands_alone() {
    includes src/core | { grep '".*/' || true; } | none
}

no_floating_point() {
    { grep -rnE --include='*.[ch]' '\b(float|double) +\**[a-z_]+ *[=;,()[]|\((float|double)\)' "$@" || true; } | none
}

check 'every folder of src is a layer' every_folder_is_a_layer
for layer in "${!layers[@]}"; do
    check "${layers[layer]} includes no later layer" includes_only_earlier_layers "$layer"
done
check 'the core includes nothing from another folder' core_stands_alone
check 'the core is used through its public header alone' core_is_used_through_its_header
check 'only term knows curses' only_in '<(n?curses|term)' term
check 'only formats knows libyaml' only_in '<yaml' formats
check 'the rules and the game use no floating point' no_floating_point src/{base,core,content,sim,combat,turn,ai,campaign}
finish
