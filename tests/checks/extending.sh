#!/usr/bin/env bash
# Follows docs/extending.md: makes its edits to a copy of the data, and runs its script.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"

guide=$top/docs/extending.md
mine=$scratch/mine
fence='```'

# The text of the guide's code blocks in one language.
blocks() {
    sed -n "/^$fence$1/,/^$fence\$/{/^$fence/!p}" "$guide"
}

# add FILE HEADING LINE: puts the line under the heading, after those added there before.
add() {
    local end="# end of $2"
    touch "$1"
    grep -qxF "$2" "$1" || echo "$2" >>"$1"
    grep -qxF "$end" "$1" || sed -i "s/^$2\$/&\n$end/" "$1"
    END=$end LINE=$3 awk '$0 == ENVIRON["END"] { print ENVIRON["LINE"] } { print }' "$1" >"$1.new"
    mv "$1.new" "$1"
}

follow_guide() {
    local line file heading
    cp -r "$top/data" "$mine"
    chmod -R u+w "$mine"
    while IFS= read -r line; do
        case $line in
        '# '*) file=$mine/${line#'# '} ;;
        '  districts: ['*) sed -i "s/^  districts: .*/$line/" "$mine/content/campaign.yaml" ;;
        ' '*) add "$file" "$heading" "$line" ;;
        *) heading=$line ;;
        esac
    done < <(blocks yaml)
    blocks play >"$scratch/tar.play"
    "$DANGERCLOSE" run --data "$mine" "$scratch/tar.play"
}

needs_the_edits() {
    local status=0
    "$DANGERCLOSE" run "$scratch/tar.play" || status=$?
    ((status == 2))
}

bot_meets_it() {
    "$DANGERCLOSE" simulate --data "$mine" --games 6 --bot careful --audit --json >"$scratch/study"
    grep -q '"games": *6' "$scratch/study"
    none < <(grep -E '"(tar|tarred|caulker)"' "$scratch/study")
}

check "the guide's edits load, and its script passes" follow_guide
check "the script does not pass without them" needs_the_edits
check "a bot meets the new status, grenade and creature" bot_meets_it
finish
