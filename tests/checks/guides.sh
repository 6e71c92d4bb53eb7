#!/usr/bin/env bash
# Holds the figures of docs/playing.md and the README to the main campaign, which is tuned often,
# and the tour in docs/architecture.md to the code.
# shellcheck source=../tap.sh disable=SC2016
source "$(dirname "$0")/../tap.sh"
cd "$top" || exit
breakwater=data/campaigns/breakwater
numbers=(no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty)
ordinals=(none first second third fourth fifth sixth)

# says FILE TEXT
says() {
    tr '\n' ' ' <"$1" | grep -ciF -e "$2" || { echo "$1 should say: $2" && false; }
}

# setting NAME: its value in the main campaign, in turns if it is a time.
setting() {
    "$DANGERCLOSE" rules --campaign breakwater | awk -v key="$1:" '
        $1 == key && !found++ { print $2 ~ /ms$/ ? $2 / 500 : $2 ~ /s$/ ? $2 * 2 : $2 + 0 }'
}

# planned KEY: a number of the section `campaign`.
planned() {
    sed -nE "/^campaign:/,\$s/^  $1: [^0-9]*([0-9]+).*/\1/p" "$breakwater/plan.yaml"
}

# The rows of the guide's tables of districts, as NAME|MODE|MILITIA|SQUAD.
district_rows() {
    sed -nE 's/^\| ([A-Za-z ]+) \| `(\w+)` \| ([0-9]+) \| (\w+) \|.*/\1|\2|\3|\4/p' docs/playing.md
}

district_ids() {
    sed -nE 's/^  (\w+):$/\1/p' "$breakwater/districts.yaml"
}

# The guide lists the districts in the order of their file.
districts_are_as_listed() {
    local id name mode militia squad
    paste -d '|' <(district_ids) <(district_rows) | while IFS='|' read -r id name mode militia squad; do
        grep -hA1 -x "  $id:" "$breakwater/districts.yaml" data/content/district-*.yaml |
            grep -cx "    name: $name" >&2
        cat <<EOF
scenario $name
load breakwater
campaign
district $id
actor test_friend side=friend
actor test_ally side=ally
combat test_friend on
combat test_ally on
expect run mode=$mode
expect test_friend allowed=$militia
expect test_ally allowed=${squad/any/1000}
EOF
    done | "$DANGERCLOSE" run -
}

patience_is_as_told() {
    local hit=${ordinals[$(setting friend_hits_in_combat) + 1]}
    says docs/playing.md "at the $hit hit within $(setting friend_hit_timer) turns"
    says docs/playing.md "outside one, at the ${ordinals[$(setting ally_hits_out_of_combat) + 1]} hit"
    says README.md "forgives ${numbers[$(setting friend_hits_in_combat)]} hits at most within $(setting friend_hit_timer) turns"
}

losses_are_as_told() {
    says docs/playing.md "bleed out in ${numbers[$(setting bleedout)]} turns"
    says docs/playing.md "the ${ordinals[$(setting fall_limit)]} is the last"
    says docs/playing.md "${numbers[$(setting strike_limit)]} cost you the next reward"
    says docs/playing.md "It has ${numbers[$(planned nerve)]}, and with none left"
    says docs/playing.md "${numbers[$(planned nerve_regained)]} comes back"
    says docs/playing.md "costs you $(planned scar) HP for good"
}

things_are_counted() {
    local lessons=(data/lessons/*.play) puzzles=(data/puzzles/*.play) stages tides
    stages=$(grep -c '^    - {districts:' "$breakwater/plan.yaml")
    tides=$(grep -cE '^  tide_[0-9]+:' "$breakwater/plan.yaml")
    says README.md "${numbers[${#lessons[@]}]} lessons"
    says README.md "${numbers[${#puzzles[@]}]} puzzles"
    says README.md "${numbers[stages]} of ${numbers[$(district_ids | wc -l)]} districts"
    says docs/playing.md "${numbers[${#puzzles[@]}]} boards"
    says docs/playing.md "${numbers[tides]} tides"
    says docs/playing.md "You carry ${numbers[$(planned belt)]} kinds"
}

tour_names_what_exists() {
    local name
    sed -n '/^## One throw/,/^## Time/p' docs/architecture.md | grep -oE '`[a-z_/.]+`' | tr -d '`' >"$scratch/names"
    [[ -s $scratch/names ]]
    while read -r name; do
        case $name in
        */*) [[ -e $name ]] ;;
        *.c) [[ $(compgen -G "src/*/$name") ]] ;;
        *) grep -rqw --include='*.[ch]' "$name" src ;;
        esac || echo "src has no $name"
    done <"$scratch/names" | none
}

check "each district has the orders and the patience that the guide lists" districts_are_as_listed
check 'friends and allies turn when the guide says' patience_is_as_told
check 'falls, strikes and nerve cost what the guide says' losses_are_as_told
check 'the lessons, puzzles, districts and tides are counted rightly' things_are_counted
check "the tour of one throw names files and functions that exist" tour_names_what_exists
finish
