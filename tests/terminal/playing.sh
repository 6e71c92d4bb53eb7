#!/usr/bin/env bash
# Keys go in and frames come out, on the terminals that people have.
# shellcheck source=pane.sh
source "$(dirname "$0")/pane.sh"

skirmish=$top/tests/terminal/skirmish.play

# skirmish [VARIABLE=VALUE]...
skirmish() {
    start "$@" range "$skirmish" --no-animation
    settles_at 0
}

# mouse BUTTON X Y M|m: xterm's report of a press or a release. Button 35 only moves.
mouse() { printf '\e[<%d;%d;%d%s' "$1" $(($2 + 1)) $(($3 + 1)) "$4"; }

has_colour() { [[ $(screen -e) =~ $'\e'\[([0-9]+\;)*(3[0-8]|4[0-8]|9[0-7])[\;m] ]]; }
has_no_colour() { ! has_colour; }
is_ascii() { screen | { LC_ALL=C grep '[^ -~]' || true; } | none; }

gasses_a_friend() {
    skirmish "${@:2}"
    press l
    at_turn 1
    press 1
    sees 'Esc cancel'
    press Tab
    sees 'HITS Fern'
    sees 'TURNS ON YOU'
    "$1"
    press Enter
    sees 'go ahead'
    press Y
    at_turn 2
    sees 'poison'
    press S
    exits 0
}

throws_on_the_quays() {
    new_run_of classic
    sees Quays
    press l
    settles_at 1
    local x y
    read -r x y < <(cursor)
    press t a
    sees 'Esc cancel'
    type_in "$(mouse 35 $((x + 2)) "$y" M)"
    sees 'HITS YOURSELF'
    press Enter
    at_turn 2
    sees 'Your frag grenade hits you'
}

is_ascii_outside_utf8() {
    start LC_ALL=C new --seed 1 --no-animation
    sees 'Esc menu'
    is_ascii
}

is_settled_on() { is_settled_at "$1" && ((seen_x == $2 && seen_y == $3)); }

# moves_by DX DY SEQUENCE: the cursor stays on the player, who moves by so many large tiles.
moves_by() {
    look
    type_in "$3"
    eventually is_settled_on $((seen_turn + 1)) $((seen_x + 4 * $1)) $((seen_y + 2 * $2))
}

# Each line holds the keys for north-east, east, south, west, south-east, north, south-west,
# north-west and standing still.
keypads=(
    'u l j h n k b y .'
    $'\eOy \eOv \eOr \eOt \eOs \eOx \eOq \eOw \eOu'
    $'\e[5~ \e[C \e[B \e[D \e[6~ \e[A \e[F \e[H \e[E'
    $'\e[5~ \eOC \eOB \eOD \e[6~ \eOA \e[4~ \e[1~ \eOE'
)

every_keypad_moves() {
    local keys steps=(1 -1 1 0 0 1 -1 0 1 1 0 -1 -1 1 -1 -1 0 0) index keypad
    skirmish "TERM=$1"
    for keypad in "${keypads[@]}"; do
        read -ra keys <<<"$keypad"
        for index in "${!keys[@]}"; do
            moves_by "${steps[2 * index]}" "${steps[2 * index + 1]}" "${keys[index]}"
        done
    done
}

unknown_sequence_is_ignored() {
    skirmish
    moves_by 1 0 $'\e[99;7sl'
}

# The pauses let the game read each key by itself.
held_unknown_key_is_ignored() {
    local presses=()
    skirmish
    for _ in {1..150}; do
        presses+=(send-keys S-Right \; run-shell -d 0.002 \;)
    done
    in_tmux "${presses[@]}"
    moves_by 1 0 l
}

click_moves() {
    local x y
    skirmish
    read -r x y < <(cursor)
    moves_by 1 0 "$(mouse 0 $((x + 4)) "$y" M && mouse 0 $((x + 4)) "$y" m)"
}

# is_no_command TEXT...: sends each after a pause that is longer than the wait for the rest of a key.
is_no_command() {
    local piece
    skirmish
    press 1
    sees 'Esc cancel'
    for piece in "$@"; do
        type_in "$piece"
        pause 0.1
    done
    press C-l
    closes 'Esc cancel'
    settles_at 0
    moves_by 1 0 l
    is 1 turn
}

control_s_does_not_freeze() {
    skirmish
    press C-s
    moves_by 1 0 l
}

# The entry for screen on the console is not in every system's terminfo.
is_ascii_on_the_console() {
    printf 'screen.linux|screen on the console,\n\tuse=screen,\n' | tic -o "$scratch/terminfo" -
    start "TERMINFO=$scratch/terminfo" "TERM=$1" new --seed 1 --no-animation
    sees 'Esc menu'
    is_ascii
}

# then_moves_by_key KEY TEXT...: after these, each followed by a pause, the key still moves east.
then_moves_by_key() {
    local piece
    for piece in "${@:2}"; do
        type_in "$piece"
        pause 0.15
    done
    look
    local before=$seen_turn
    type_in "$1"
    eventually is_settled_on $((before + 1)) $((seen_x + 4)) "$seen_y"
}

swallows_no_key() {
    skirmish
    then_moves_by_key l t $'\e' '['
    then_moves_by_key l $'\e['
    then_moves_by_key l $'\e]'
    then_moves_by_key l $'\eO'
    type_in $'\e['
    pause 0.15
    type_in ss
    at_turn 6
}

comes_in_pieces() {
    skirmish
    look
    in_tmux send-keys -l $'\e[' \; run-shell -d 0.1 \; send-keys C
    eventually is_settled_on 1 $((seen_x + 4)) "$seen_y"
}

# held_bytes_are_ignored LOCALE BYTE...
held_bytes_are_ignored() {
    local presses=()
    skirmish "LC_ALL=$1"
    for _ in {1..150}; do
        presses+=(send-keys -H "${@:2}" \; run-shell -d 0.002 \;)
    done
    in_tmux "${presses[@]}"
    moves_by 1 0 l
}

# Columns 95 and 223 are the bytes DEL and 255, and the row is the key that waits a turn.
old_reports_are_whole() {
    skirmish
    press -H 1b 5b 4d 43 7f 73 1b 5b 4d 43 ff 73 1b 5b 4d 43 00 73
    then_moves_by_key l ''
    is 1 turn
}

escape_is_heard() {
    skirmish
    press 1
    sees 'Esc cancel'
    type_in "$1"
    eventually lacks 'Esc cancel'
}

waits_as_escdelay_says() {
    skirmish ESCDELAY=20000
    look
    type_in $'\e'
    pause 0.7
    type_in '[C'
    eventually is_settled_on 1 $((seen_x + 4)) "$seen_y"
}

scene 'Alt with a key is no command' is_no_command $'\eS' $'\e\r' $'\eé' $'\e\x7f' $'\eP' $'\eO'
scene 'nor is Alt with a key that is a sequence' is_no_command $'\e\eOM' $'\e\e[a'
scene 'Esc is heard when it is pressed twice' escape_is_heard $'\e\e'
scene 'Esc is heard while the mouse moves' escape_is_heard $'\e'"$(mouse 35 30 8 M)"
scene 'Esc and then [, or Alt with it, swallows no key' swallows_no_key
scene 'a key that comes in pieces is still that key' comes_in_pieces
scene 'an old form of report may hold any byte' old_reports_are_whole
scene 'a held key that is not ASCII is no hang-up under LANG=C' held_bytes_are_ignored C c3 a9
scene 'nor is one that is not UTF-8 under UTF-8' held_bytes_are_ignored C.UTF-8 e9
scene 'ESCDELAY is obeyed' waits_as_escdelay_says
scene 'the Back button is no command' is_no_command "$(mouse 128 30 8 M)$(mouse 128 30 8 m)"
scene 'a sideways scroll is no command' is_no_command "$(mouse 66 30 8 M)$(mouse 67 30 8 M)"
scene 'a middle click is no command' is_no_command "$(mouse 1 30 8 M)$(mouse 1 30 8 m)"
scene 'a report that comes in pieces is no command' is_no_command $'\e[<' '35;3' '1;9M'
scene 'an old form of report is no command' is_no_command $'\e[M!' 'sh'
scene "a terminal's replies are no commands" is_no_command $'\e]11;rgb:0/0/0\a\eP>|some terminal\e\\\e[?62;4c'
scene 'a paste is no command' is_no_command $'\e[200~hello\r' $'there\r\e[201~'
scene 'Ctrl-S does not freeze the screen' control_s_does_not_freeze
scene 'the Linux console gets ASCII' is_ascii_on_the_console linux
scene 'so does screen on the console' is_ascii_on_the_console screen.linux

top_rows() { screen -E 5; }
is_wider_than() { screen | grep -qE "^.{$1}"; }

survives_resizing() {
    new_run
    press "$1"
    sees "$2"
    local before
    before=$(top_rows)
    resize 60 20
    sees 'Needs 80x24'
    resize 1 1
    resize 132 50
    eventually is_wider_than 90
    resize 80 24
    sees "$2"
    [[ $1 == s ]] || eventually is "$before" top_rows
    signal TERM
    exits 0
}

# Frames are sent as differences, so a mistake would stay on the screen.
frames_add_up() {
    local before
    start "TERM=$1" new --campaign classic --seed 1 --no-animation
    settles_at 0
    press '?'
    closes 'Tab next page'
    press i
    closes 'Your pack'
    press t a l l k
    closes 'HITS YOURSELF (-3)'
    press p
    closes 'Friendly-fire policy'
    play_until 2
    before=$(screen)
    in_tmux send-keys -R
    eventually differs_from "$before"
    press C-l
    eventually is "$before" screen
}

# Looking replaces the panel's text, so wide characters are written over and put back.
draws_wide_characters() {
    local before
    sed 's/Fern/羊歯a羊歯/' "$skirmish" >"$scratch/wide.play"
    start range "$scratch/wide.play" --no-animation
    settles_at 0
    sees 羊歯a羊歯
    before=$(screen)
    press x
    eventually differs_from "$before"
    press Tab Escape
    eventually is "$before" screen
}

refuses_terminal() {
    start "TERM=$1" new
    exits 2
    sees "TERM='$1'"
    [[ ! -e $home ]]
}

with_preferences() {
    mkdir -p "$XDG_CONFIG_HOME/dangerclose"
    printf '%s\n' "$@" >"$XDG_CONFIG_HOME/dangerclose/preferences.yaml"
}

rebinds_a_key() {
    with_preferences 'keys:' '  east: [F2]'
    skirmish
    moves_by 1 0 $'\eOQ'
}

reports_bad_preferences() {
    with_preferences 'mouse: no' 'animaton: no'
    new_run
    sees 'preferences.yaml:2:'
    play_until 1
}

reports_an_unknown_theme() {
    with_preferences 'mouse: no' 'theme: lite'
    new_run
    sees 'preferences.yaml:2:'
}

replays() {
    start replay "$skirmish" --no-animation
    sees 'THE END'
    press ']'
    at_turn 3
    press Left Left
    at_turn 1
    sees PAUSED
    press Right
    at_turn 2
    press Home +
    at_turn 0
    sees x2
    press Space
    at_turn 3
    press q
    exits 0
}

replay_cannot_be_steered() {
    start replay "$skirmish" --no-animation
    sees 'THE END'
    press x l Enter
    sees 'THE END'
    press m
    sees 'Messages, by turn'
    press Escape
    at_turn 0
}

# casts THEME BACKGROUND: a terminal that is sent the whole cast is left with its last frame.
casts() {
    "$DANGERCLOSE" replay "$skirmish" --theme "$1" --cast - | python3 -c '
import json, sys
header, *events = map(json.loads, sys.stdin.buffer)
theme = header["theme"]
assert theme["bg"] == sys.argv[1] != theme["fg"] and len(theme["palette"].split(":")) == 16
sys.stdout.buffer.write("".join(event[2] for event in events).encode())' "$2" >"$scratch/cast"
    DANGERCLOSE="cat" start "$scratch/cast"
    ends_with 0
    eventually is '79 23' cursor
    screen -E 0 | grep ' You '
}

needs_a_campaign() {
    local data
    data=$(mktemp -d "$scratch/data.XXXX")
    cp -r "$top/data/." "$data"
    chmod -R u+w "$data"
    rm "$data"/campaigns.yaml "$data"/content/{campaign,district-*}.yaml
    start "$1" --data "$data"
    exits 2
    sees 'has no campaign'
    start --data "$data"
    sees Tutorial
    lacks 'New game'
}

refuses_a_bad_script() {
    start "$1" "$scratch/missing.play"
    exits 2
    sees 'missing.play'
}

lists_an_old_recording() {
    mkdir -p "$home/recordings"
    cp "$top/tests/formats/1.1.0/recording.play" "$home/recordings"
    start --no-animation
    sees Tutorial
    press p
    sees 'Grenadier Classic'
    press Enter
    sees 'q leave'
}

title_leads_to() {
    start --no-animation
    sees 'New game'
    press "$1"
    sees "$2"
    press Q
    sees 'Leave'
    press Y
    sees 'New game'
    press q
    exits 0
}

keeps_an_option() {
    with_preferences '# mine' 'theme: light  # by day'
    start new --seed 1 --no-animation --theme dark
    sees 'Esc menu'
    press Escape
    sees 'Save and quit'
    press o
    sees '--theme wins'
    press s
    sees 'plain ASCII'
    eventually is_ascii
    closes 'plain ASCII'
    press Escape
    sees 'Save and quit'
    press q
    exits 0
    is $'# mine\ntheme: light  # by day\nunicode: no' cat "$XDG_CONFIG_HOME/dangerclose/preferences.yaml"
    start continue --no-animation
    sees 'Esc menu'
    is_ascii
}

offers_the_tutorial_once() {
    start --no-animation
    sees 'New here?'
    press n Enter
    sees 'Esc menu'
    press Escape
    sees 'Save and go to the title'
    press m
    sees Continue
    lacks 'New here?'
}

title_starts_a_run() {
    start --no-animation
    sees 'New game'
    press n Enter
    sees 'Esc menu'
    eventually grep -q breakwater "$home/save.json"
}

scene 'on the Quays: move, aim, see the warning, throw' throws_on_the_quays
for type in xterm-256color screen linux; do
    scene "$type: move, aim, warning, throw, overlay, in colour" gasses_a_friend has_colour "TERM=$type"
done
scene 'vt100: the same without colour' gasses_a_friend has_no_colour TERM=vt100
scene 'NO_COLOR: the same without colour' gasses_a_friend has_no_colour NO_COLOR=1
scene 'outside UTF-8 the screen is ASCII' is_ascii_outside_utf8
for type in xterm-256color vt100; do
    scene "$type: letters, arrows and the application keypad all move" every_keypad_moves "$type"
    scene "$type: many frames leave what a fresh one would" frames_add_up "$type"
done
scene 'wide characters are drawn, and leave nothing behind' draws_wide_characters
scene 'an unknown sequence is not played as keys' unknown_sequence_is_ignored
scene 'an unknown key that is held down is not taken for a hang-up' held_unknown_key_is_ignored
scene 'a click moves' click_moves
scene 'the map survives resizing' survives_resizing s 'turn 1'
scene 'a page survives resizing' survives_resizing '?' 'Tab next page'
for type in no-such-terminal dumb ''; do
    scene "TERM=$type is refused" refuses_terminal "$type"
done
scene 'a key can be rebound' rebinds_a_key
scene 'bad preferences are reported with their line, and the game starts' reports_bad_preferences
scene 'an unknown theme is reported with its line' reports_an_unknown_theme
scene 'a replay pauses, steps, goes back and changes speed' replays
scene 'looking about in a replay gives no command' replay_cannot_be_steered
scene 'a cast keeps its top row, and asks for a dark terminal' casts dark '#000000'
scene 'under the light theme it asks for a light one' casts light '#ffffff'
scene 'new refuses content that has no campaign' needs_a_campaign new
scene 'so does simulate' needs_a_campaign simulate
scene 'replay names a missing file' refuses_a_bad_script replay
scene 'range names a missing file' refuses_a_bad_script range
scene 'an option holds at once and is kept, and a flag is not' keeps_an_option
scene 'a first launch offers the tutorial' offers_the_tutorial_once
scene 'the title starts a run' title_starts_a_run
scene 'the title leads to the range and back' title_leads_to r 'The range'
scene 'the title leads to the tutorial and back' title_leads_to t 'turn 0'
scene 'Replays names the hero of a 1.1.0 recording, and plays it' lists_an_old_recording
finish
