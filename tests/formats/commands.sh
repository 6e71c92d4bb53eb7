#!/usr/bin/env bash
# `dangerclose rules` and `dangerclose check`, as a user runs them.
# shellcheck source=../tap.sh
source "$(dirname "$0")/../tap.sh"
cd "$scratch" || exit

# exits STATUS ARGUMENT...: leaves the two streams in the files out and err.
exits() {
    local status=0
    "$DANGERCLOSE" "${@:2}" >out 2>err || status=$?
    cat err
    ((status == $1))
}

printed_rules_read_back() {
    "$DANGERCLOSE" rules "$@" >printed.yaml
    "$DANGERCLOSE" rules --rules printed.yaml | diff printed.yaml -
}

shipped_files_pass_quietly() {
    "$DANGERCLOSE" rules >printed.yaml
    exits 0 check printed.yaml stendhal "$top/data" "$top"/data/*.yaml "$top"/data/content/*.yaml
    none <err
}

a_pitfall_is_only_a_warning() {
    exits 0 check harbor-before
    grep -E 'harbor-before.yaml:[0-9]+: warning: ' err
}

every_bad_file_is_reported() {
    printf 'mode: off\nsetings: {}\n' >one.yaml
    printf '\n\nitmes: {}\n' >two.yaml
    exits 2 check one.yaml two.yaml stendhal
    grep "^one.yaml:2: .*'settings'" err
    grep "^two.yaml:3: .*'items'" err
    grep stendhal out
}

a_missing_data_directory_is_named() {
    echo 'items: {frag: {range: 5}}' >range.yaml
    exits 2 check --data gone --campaign breakwater range.yaml
    grep '^gone: there is no data directory' err
}

a_bad_layer_of_classic_hides_no_other() {
    echo 'campaigns: {classic: {with: lost.yaml}, harbor: {with: mislaid.yaml}}' >layers.yaml
    exits 2 check layers.yaml
    grep 'lost.yaml: .*(in the campaign classic)' err
    grep 'mislaid.yaml: .*(in the campaign harbor)' err
}

a_suffix_may_be_in_capitals() {
    mkdir -p capitals/rules
    cp "$top/data/rules/1-time.play" capitals/rules/TIME.PLAY
    exits 0 show --data capitals
    grep rounding out
}

bad_rules_print_nothing() {
    echo 'settings: {bleedout: soon}' >bad.yaml
    exits 2 rules --rules bad.yaml
    none <out
}

content_may_use_the_rules_beside_it() {
    echo 'statuses: {venom: {like: poison}}' >venom.yaml
    echo 'items: {fang: {name: fang, statuses: [venom]}}' >fang.yaml
    exits 2 check fang.yaml
    exits 0 check fang.yaml venom.yaml
}

the_manual_example_is_valid() {
    sed -n '/^\.Sh EXAMPLES/,/^\.Ed/p' "$top/man/dangerclose-rules.5" | sed '1,/^\.Bd/d;$d' >example.yaml
    exits 0 check example.yaml
    none <err
}

the_manual_names_every_key() {
    "$DANGERCLOSE" rules | sed -n -e '/^settings:/,/^$/s/^  \([a-z_]*\):.*/\1/p' \
        -e 's/^#   \([a-z_]*\)  .*/\1/p' >keys
    (($(wc -l <keys) > 30))
    while read -r key; do grep -qw "$key" "$top/man/dangerclose-rules.5" || echo "$key"; done <keys | none
}

check 'the default rules read back unchanged' printed_rules_read_back
check 'the stendhal rules read back unchanged' printed_rules_read_back --rules stendhal
check 'the harbor-before rules read back unchanged' printed_rules_read_back --rules harbor-before
check 'the shipped files pass without a warning' shipped_files_pass_quietly
check 'a pitfall is a warning, not an error' a_pitfall_is_only_a_warning
check 'every bad file is reported with its line' every_bad_file_is_reported
check 'a missing data directory is named, whatever the campaign' a_missing_data_directory_is_named
check 'a bad layer of the classic campaign hides no other' a_bad_layer_of_classic_hides_no_other
check 'a script in a data folder may end in .PLAY' a_suffix_may_be_in_capitals
check 'bad rules print nothing' bad_rules_print_nothing
check 'content may use the rules that are checked beside it' content_may_use_the_rules_beside_it
check "the manual's example is valid" the_manual_example_is_valid
check 'the manual names every setting and key' the_manual_names_every_key
finish
