#!/usr/bin/env bash
# The playthroughs fail only when play changes: content that nobody meets leaves them passing.
# shellcheck source=../tap.sh
source "$(dirname "$0")/../tap.sh"

data=$scratch/changed

copy_data() {
    rm -rf "$data"
    cp -r "$top/data" "$data"
    chmod -R u+w "$data"
}

play_through() {
    "$DANGERCLOSE" run --data "$data" "$top"/tests/playthroughs/*.play
}

# The new entries are read before the shipped ones, so that those all get new numbers.
survive_unused_content() {
    copy_data
    sed -i 's/^statuses:$/&\n  unused: {type: buff, stacking: refresh, duration: 1 turn}/' \
        "$data/statuses.yaml"
    cat >"$data/content/0-unused.yaml" <<'YAML'
items:
  unused_grenade:
    name: unused grenade
    about: Nobody sells it.
    class: grenade
    look: {glyph: "(", colour: brown}
    shape: lob
    range: 6
    radius: 2
    amount: 20
    statuses: {unused: {for: 2 turns}}
creatures:
  unused_creature:
    name: unused creature
    about: No district holds it.
    look: {glyph: u, colour: red}
    stats: {hp: 10}
    uses: [unused_grenade]
YAML
    play_through
}

notice_a_weaker_grenade() {
    local status=0
    copy_data
    sed -i -E '/^  frag:/s/amount: [0-9]+/amount: 9/' "$data/content/items.yaml"
    play_through || status=$?
    ((status == 1))
}

hold_no_hashes() {
    none < <(grep -E '^(expect hash|recorded) ' "$top"/tests/playthroughs/*.play)
}

check 'the playthroughs pass with an unused status, item and creature' survive_unused_content
check 'the playthroughs fail when a grenade is weakened' notice_a_weaker_grenade
check 'the playthroughs hold no hashes' hold_no_hashes
finish
