#!/usr/bin/env bash
# Files as people type them: each gives the result of a clean one, or a message that shows the cure.
# shellcheck source=../tap.sh
source "$(dirname "$0")/../tap.sh"
cd "$scratch" || exit

# says STATUS MESSAGE COMMAND FILE FORMAT: the file is written by printf.
says() {
    local status=0
    # shellcheck disable=SC2059
    printf "$5" >"$4"
    "$DANGERCLOSE" "$3" "$4" >said 2>&1 || status=$?
    cat said
    ((status == $1))
    grep -qF -- "$2" said
}
refused() { says 2 "$1" check file.yaml "$2"; }
script_says() { says "$1" "$2" run file.play "$3"; }

same_rules() {
    printf '%b' "$1" >one.yaml
    printf '%b' "$2" >other.yaml
    "$DANGERCLOSE" rules --rules one.yaml >one
    "$DANGERCLOSE" rules --rules other.yaml | cmp - one
}

utf16_with_tabs() {
    printf 'settings:\n\tsplash_edge: 35%%\n' | iconv -t UTF-16 >wide.yaml
    { "$DANGERCLOSE" check wide.yaml 2>&1 || true; } | grep 'wide.yaml:2: this is not YAML'
}

yml_is_named() {
    cp -r "$top/data" own
    chmod -R u+w own
    touch own/content/tar.yml own/content/pitch.YAML
    "$DANGERCLOSE" check own 2>said
    grep 'tar.yml: warning' said
    grep 'pitch.YAML: warning' said
}

old_recording_says_why() {
    local old=$top/tests/formats/1.1.0/recording.play
    { "$DANGERCLOSE" replay "$old" --cast old.cast 2>&1 || true; } | grep 'another release, 1.1.0'
    test -s old.cast
}

empty_script_fails_alone() {
    printf 'scenario fine\nexpect you hp=100\n' >fine.play
    echo '# nothing yet' >none.play
    { "$DANGERCLOSE" run fine.play none.play fine.play || echo "status $?"; } >said
    cat said
    [[ $(grep -oE '^(1\.\.3|ok 1|not ok 2|ok 3|status 1|Bail)' said | xargs) == '1..3 ok 1 not ok 2 ok 3 status 1' ]]
}

odd_name_is_recorded() {
    printf 'creatures: {medic: {given_names: ["%s"]}}\n' "$1" >names.yaml
    rm -rf games
    "$DANGERCLOSE" simulate --campaign classic --mod names.yaml --games 1 --max-turns 30 --record games
    "$DANGERCLOSE" run games/*.play
}

# A limit on address space stands in for the machine's memory. The sanitizers need more.
flood_is_refused() {
    local actor
    {
        echo 'scenario a flood of ticks'
        for actor in a{1..300}; do
            echo "actor $actor hp=10000000"
            echo "afflict $actor poison amount=100000 every=1ms step=1"{,,,,,,} | sed 's/ afflict/\nafflict/g'
        done
        printf '%s\n' "$1" 'expect event damage'
    } >flood.play
    if (ulimit -v 150000 && "$DANGERCLOSE" --version) &>/dev/null; then ulimit -v 150000; fi
    { "$DANGERCLOSE" run flood.play 2>&1 || true; } | grep 'at most 1000000 events'
}

# is_kept FILE ARGUMENT...: the command would write over the file, and must refuse.
is_kept() {
    local status=0
    cp "$1" before
    "$DANGERCLOSE" "${@:2}" >said 2>&1 || status=$?
    cat said
    ((status == 2))
    grep 'is an input' said
    cmp before "$1"
}

no_input_is_written_over() {
    printf 'scenario it\nload classic mod=mod.txt\nrules rules.txt\nexpect you hp=100\n' >bug.txt
    echo 'items: {frag: {amount: 20}}' >mod.txt
    echo 'mode: full' >rules.txt
    ln bug.txt linked
    ln -s mod.txt pointed
    for file in bug.txt mod.txt rules.txt linked pointed; do
        is_kept "$file" replay bug.txt --cast "$file"
        is_kept "$file" run bug.txt --events "$file"
    done
    is_kept bug.txt run - --events bug.txt <linked
    echo old >other
    "$DANGERCLOSE" replay bug.txt --cast other
    grep -q '"version": *2' other
}

# cast_exits STATUS STATEMENT
cast_exits() {
    local status=0
    printf 'scenario it\n%s\n' "$2" >it.play
    echo old >it.cast
    "$DANGERCLOSE" replay it.play --cast it.cast 2>said || status=$?
    ((status == $1))
    grep it.play:2 said
    if (($1 == 2)); then grep -x old it.cast; else grep -q '"version"' it.cast; fi
}

# The blast takes several frames, which all come after the viewer has said that it is over.
last_turn_is_cast() {
    printf 'scenario it\nload classic\ngive you frag\nthrow frag 8,4\n' >it.play
    "$DANGERCLOSE" replay it.play --cast it.cast
    (($(sed -n '/THE END/,$p' it.cast | wc -l) > 5))
}

check 'a cast plays out its last turn' last_turn_is_cast
check 'no command writes over one of its inputs' no_input_is_written_over
check 'a script that does not load leaves no cast' cast_exits 2 'load nowhere'
check 'nor does one that makes no sense' cast_exits 2 'dance'
check 'one that fails is cast up to there, and says so' cast_exits 1 'expect you hp=1'
for quotes in '“Quays”' "‘Quays’" "'Quays'"; do
    check "$quotes is refused for its quotes" script_says 2 'straight double quotes' \
        "scenario q\ncampaign\nexpect screen lacks $quotes\n"
done
check 'an invisible character cannot make lacks hold' script_says 2 'U+200B' \
    'scenario q\ncampaign\nexpect screen lacks "Qu\xe2\x80\x8bays"\n'
for title in '"bug #12 is mended"' 'bug #12 is mended # at last'; do
    check 'a title may hold a number sign' script_says 0 'ok 1 - bug \#12 is mended' \
        "scenario $title\nexpect you hp=100\n"
done
check 'a script with no scenario fails, and the others run' empty_script_fails_alone
check 'names without brackets' refused 'file.yaml:1: write elements: [acid, rust]' 'elements: acid, rust\n'
check 'flags without brackets' refused '[risky, keyed]' 'statuses:\n  slow:\n    flags: risky, keyed\n'
check 'a no-break space in a name' refused 'poison<U+00A0>' 'statuses:\n  poison\xc2\xa0: {like: burn}\n'
check 'a Cyrillic letter in a name' refused 'p<U+043E>ison' 'statuses:\n  p\xd0\xbeison: {like: burn}\n'
check 'a no-break space in a number' refused '35<U+00A0>%' 'settings:\n  splash_edge: 35\xc2\xa0%%\n'
check 'the cast of an old recording says why it ends early' old_recording_says_why
check 'no space after a colon' refused 'file.yaml:2: this is not YAML' 'settings:\n  bleedout:9s\n\n  revive_time: 1s\n'
check 'nor after a later one' refused 'file.yaml:2: this is not YAML' 'version: 1\nmode:full\nroles: []\n'
check 'a line that is indented too far' refused 'file.yaml:2: this is not YAML' 'version: 1\n  mode: full\n'
check 'a no-break space after a colon' refused 'file.yaml:3: this is not YAML' \
    'statuses:\n  slow:\n    description:\xc2\xa0wades\n    duration: 1s\n'
check 'an unknown character in a map is named, with its place' refused "'V' at row 2, column 3" \
    'pieces:\n  ringing_chamber: {map: [".....", ".SVE.", "....."]}\n'
check 'so is one that is scattered' refused "'V' in" 'districts:\n  quays: {boards: [{task: secure, label: Clear, scatter: {V: {patches: 1}}}]}\n'
check 'a decimal comma between braces' refused 'file.yaml:2: write 1.5s' 'statuses:\n  slow: {duration: 1,5s}\n'
for nothing in '' null '~'; do
    check "'$nothing' is no value" refused 'file.yaml:3: description has no value' \
        "statuses:\n  slow:\n    description: $nothing\n"
done
check 'a minute is sixty seconds' same_rules 'settings: {revive_time: 1 minute}' 'settings: {revive_time: 60s}'
check 'a file of comments changes nothing' same_rules '# mode: full\n' 'version: 1'
check 'tabs in UTF-16 are refused at their line' utf16_with_tabs
check 'content that is not read is named' yml_is_named
check "a theme's spelling does not matter" says 0 'ok (preferences)' check file.yaml 'theme: color-blind\n'
check 'check refuses a theme that the game would' refused "did you mean 'light'" 'theme: lihgt\n'
for sign in - '?' ',' '*'; do
    check "a bare $sign is refused at its line" refused 'file.yaml:2: this is not YAML' "keys:\n  throw: $sign\n"
done
for sign in '#' '>' '|'; do
    check "a key of $sign needs quotes" refused "put $sign in quotes" "keys:\n  throw: $sign\n"
done
check 'a tilde is a key' says 0 'ok (preferences)' check file.yaml 'keys:\n  throw: ~\n'
for key in Ctrl-C Ctrl-Z Ctrl-H Ctrl-M; do
    check "$key cannot be bound" refused "$key never reaches the game" "keys:\n  throw: $key\n"
done
for name in You run event Odo; do
    check "a creature named $name does not spoil a recording" odd_name_is_recorded "$name"
done
check 'a flood of events is refused before it fills the memory' flood_is_refused 'wait 4'
finish
