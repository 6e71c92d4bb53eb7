#!/usr/bin/env bash
# The walls between the folders of src/, as docs/architecture.md draws them.
# shellcheck source=../tap.sh
source "$(dirname "$0")/../tap.sh"
cd "$top" || exit

layers=(base core game store ui script term app)

# includes FOLDER...: every #include line in them.
includes() {
    grep -rnE --include='*.[ch]' '^ *# *include' "$@" || true
}

includes_only_earlier_layers() {
    local allowed
    allowed=$(IFS='|' && echo "${layers[*]:0:$1+1}")
    includes "src/${layers[$1]}" | { grep -vE "include (<|\"($allowed)/)" || true; } | none
}

# only_in PATTERN FOLDER...: no other layer has an #include that matches.
only_in() {
    local owners
    owners=$(IFS='|' && echo "${*:2}")
    includes src | { grep -E "include $1" | grep -vE "^src/($owners)/" || true; } | none
}

every_folder_is_a_layer() {
    diff <(printf 'src/%s/\n' "${layers[@]}" | sort) <(printf '%s\n' src/*/ | sort)
}

core_is_used_through_its_header() {
    includes src --exclude-dir=core | { grep '"core/' | grep -v 'dangerclose\.h' || true; } | none
}

no_floating_point() {
    { grep -rnE --include='*.[ch]' '\b(float|double) +\**[a-z_]+ *[=;,()[]|\((float|double)\)' "$@" || true; } | none
}

check 'every folder of src is a layer' every_folder_is_a_layer
for layer in "${!layers[@]}"; do
    check "${layers[layer]} includes no later layer" includes_only_earlier_layers "$layer"
done
check 'the core is used through its public header alone' core_is_used_through_its_header
check 'only term knows curses' only_in '<(n?curses|term)' term
check 'only store knows YAML' only_in '<yaml' store
check 'the rules and the game use no floating point' no_floating_point src/base src/core src/game
finish
