#!/usr/bin/env bash
# Whatever a user can type or call is in the manual, and the completion offers it.
# shellcheck source=../tap.sh
source "$(dirname "$0")/../tap.sh"
cd "$top" || exit
plan=data/campaigns/breakwater/plan.yaml

commands() {
    "$DANGERCLOSE" --help | awk '/^  [a-z]/ { print $1 }'
}

options() {
    commands | while read -r command; do "$DANGERCLOSE" "$command" --help; done |
        awk '/^  --/ { print substr($1, 2) }'
}

# table NAME: the text of the C table of that name, wherever it is. Fails if there is none.
table() {
    find src -name '*.c' -exec sed -sn "/[ *]$1\[[A-Z_]*\] = {/,/};/p" {} + | grep . ||
        { echo "src has no table named $1" >&2 && false; }
}

# The first string of each row of a table of structs.
row_names() {
    table "$1" | grep -oE '\{(\.\w+ = )?"[^"]+"' | cut -d '"' -f 2
}

strings_in() {
    table "$1" | grep -oE '"[a-z_-]+"' | tr -d '"'
}

statements() { row_names '[a-z]*_statements' && row_names verb_forms; }
# The page gives the belt's keys as a range.
actions() { grep -E '^ +X\(ACTION_' src/draw/preferences.h | cut -d '"' -f 2 | grep -v 'belt_[2-5]'; }
bots() { strings_in bot_names; }

preferences() {
    table preferences_fields | sed -nE 's/.*\(preferences, (\w+).*/\1/p'
}

functions() {
    grep -vE '^ *(/?\*|typedef|#)' src/core/dangerclose.h | grep -oE '\bdc_\w+\(' | tr -d '('
}

# entries KEY: the names under a top-level key of the YAML on standard input.
entries() {
    sed -nE "/^$1:/,/^[a-z]/s/^  \"?([a-z][a-z0-9_-]*)\"?:.*/\1/p"
}

settings() { "$DANGERCLOSE" rules | entries settings; }
modes() { "$DANGERCLOSE" rules --campaign breakwater | entries modes; }
themes() { entries themes <data/themes.yaml; }
difficulties() { cat data/content/campaign.yaml "$plan" | entries difficulties | sort -u; }
campaigns() { entries campaigns <data/campaigns.yaml; }
heroes() { entries heroes <"$plan" && echo surgeon; } # the medic, by the name on the screen
formats() { strings_in format_names; }
rules() { sed -nE 's/^scenario ([^:]+):.*/\1/p' data/rules/*.play; }
pages() { (cd docs && printf '%s\n' *.md); }

# all_in LIST FILE...: each word that the function LIST prints is in the files, and there are some.
all_in() {
    local words word
    words=$("$1")
    [[ $words ]]
    sed 's/\\[&%]//g; s/\\-/-/g; s/\\f[BIRP]//g' "${@:2}" >"$scratch/text"
    for word in $words; do
        grep -qwF -e "$word" "$scratch/text" || echo "missing: $word"
    done | none
}

# completions WORD...: what Tab offers for the last word.
completions() {
    # shellcheck source=../../src/app/completion/dangerclose
    source src/app/completion/dangerclose
    COMP_WORDS=(dangerclose "$@") COMP_CWORD=$#
    _dangerclose "$DANGERCLOSE" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
    printf '%s\n' "${COMPREPLY[@]}" | sort
}

completes() {
    diff <("$1" | sort) <(completions "${@:2}")
}

completes_within_a_list() {
    [[ $(completions simulate --bot careful,re) == careful,reckless ]]
}

completes_own_options() {
    [[ $(completions simulate --j | xargs) == '--jobs --json' && -z $(completions new --j) ]]
}

help_fits() {
    { "$DANGERCLOSE" --help && commands | xargs -I '{}' "$DANGERCLOSE" '{}' --help; } |
        awk 'length > 79' | none
}

for list in commands options modes campaigns heroes difficulties formats themes bots actions preferences; do
    check "dangerclose(6) has all the $list" all_in "$list" man/dangerclose.6
done
check 'dangerclose-play(5) has all the statements' all_in statements man/dangerclose-play.5
check 'dangerclose-rules(5) or the rule reference has each setting' \
    all_in settings man/dangerclose-rules.5 docs/rules.md
check 'libdangerclose(3) has all the functions' all_in functions man/libdangerclose.3
check 'the README leads to every page of the docs' all_in pages README.md
check "every command's help fits 80 columns" help_fits
check 'Tab offers the commands' completes commands ''
check 'Tab offers the modes' completes modes new --mode ''
check 'Tab offers the difficulties' completes difficulties new --difficulty ''
check 'Tab offers the campaigns' completes campaigns new --campaign ''
check 'Tab offers the heroes' completes heroes new --hero ''
check 'Tab offers the formats' completes formats rules --format ''
check 'Tab offers the themes' completes themes new --theme ''
check 'Tab offers the rules' completes rules show ''
check 'Tab offers the bots' completes bots simulate --bot ''
check 'Tab completes the last name of a list' completes_within_a_list
check "Tab offers only the command's own options" completes_own_options
finish
