#!/usr/bin/env bash
# A run survives whatever happens to the program, and no file of the player's is ever lost.
# shellcheck source=pane.sh
source "$(dirname "$0")/pane.sh"

# save_after TURNS
save_after() {
    new_run
    play_until "$1"
    press S
    exits 0
}

resumes_at() {
    start continue --no-animation
    at_turn "$1"
}

same_screen_after_continue() {
    new_run
    play_until 3
    local before
    before=$(screen -e)
    press S
    exits 0
    sees 'dangerclose continue'
    resumes_at 3
    eventually is "$before" screen -e
}

title_continues() {
    save_after 2
    start --no-animation
    sees 'Quays'
    press Enter
    at_turn 2
}

saves_unasked() {
    new_run
    eventually test -e "$home/save.json"
    play_until 41
    is 40 saved_turn
    is 0 turn_in "$home/save.previous.json"
}

saves_at_a_new_district() {
    tests/bench/busiest "$top/data" classic quays exit
    start continue --no-animation
    sees '1/6'
    press '>'
    sees 'You get'
    sees 'So far'
    eventually grep -q '"district": *"market"' "$home/save.json"
    press Escape
    sees '2/6'
}

recording_spans_saves() {
    save_after 2
    resumes_at 2
    play_until 4
    signal KILL
    ends_with 137
    resumes_at 2
    play_until 5
    press S
    exits 0
    local recordings=("$home"/recordings/*.play)
    ((${#recordings[@]} == 1))
    "$DANGERCLOSE" run "${recordings[0]}"
    start replay --no-animation "${recordings[0]}"
    sees turn
    press + + +
    at_turn 5
}

new_sets_aside() {
    save_after 2
    cp "$home/save.json" "$scratch/earlier"
    new_run
    sees 'set aside'
    press S
    exits 0
    cmp "$scratch/earlier" "$home/save-1.json"
    sees save-1.json
}

second_copy_is_refused() {
    new_run
    local first=$pane
    start "$1"
    exits 2
    sees 'already running'
    pane=$first
    play_until 1
    signal KILL
    ends_with 137
    resumes_at 0
}

nothing_to_continue() {
    start continue
    exits 2
    sees 'no saved run'
}

bad_save_offers_previous() {
    save_after 2
    truncate -s 100 "$home/save.json"
    cp "$home/save.json" "$scratch/damaged"
    start continue --no-animation
    sees 'will not load'
    press Enter
    at_turn 0
    press S
    exits 0
    cmp "$scratch/damaged" "$home/save-1.json"
}

title_offers_previous() {
    save_after 2
    truncate -s 100 "$home/save.json"
    start --no-animation
    sees 'the save will not load'
    press c
    sees 'Load the previous save'
    press Enter
    at_turn 0
}

bad_save_is_left_alone() {
    mkdir -p "$home"
    echo '{"format": "dangerclose-save", "version": 999}' | tee "$scratch/newer" >"$home/save.json"
    start continue
    exits 2
    sees 'newer'
    cmp "$scratch/newer" "$home/save.json"
}

# A limit on the size of files stands in for a full disk, and binds root too.
full_disk() {
    save_after 2
    resumes_at 2
    play_until 3
    prlimit --pid "$(game_pid)" --fsize=1000:
    press S
    sees 'could not be saved'
    is 2 saved_turn
}

full_disk_then_room() {
    full_disk
    press Enter
    prlimit --pid "$(game_pid)" --fsize=unlimited:
    press S
    exits 0
    resumes_at 3
}

full_disk_then_signal() {
    full_disk
    signal TERM
    exits 2
    sees 'could not be saved'
    resumes_at 2
}

recording_follows_a_move() {
    save_after 2
    sed -i "s|$home|/where/it/was|" "$home/save.json"
    resumes_at 2
    play_until 4
    press S
    exits 0
    grep -q 'turn=4' "$home"/recordings/*.play
    "$DANGERCLOSE" run "$home"/recordings/*.play
}

recording_carries_its_rules() {
    printf '%s\n' 'statuses:' '  bleed: {like: poison}' '  blind: {modifiers: {sight: 0%}}' \
        'modes:' '  roles: {roles: {medic: none}}' >"$scratch/mine.yaml"
    start new --campaign classic --seed 1 --no-animation --rules "$scratch/mine.yaml"
    settles_at 0
    play_until 2
    press S
    exits 0
    rm "$scratch/mine.yaml"
    "$DANGERCLOSE" run "$home"/recordings/*.play
}

ending_is_kept() {
    new_run
    play_until 2
    press Q
    sees 'bandon'
    press Y
    eventually test -e "$home/scores.json"
    signal TERM
    exits 0
    sees "Report: $home/reports/"
    sees "Recording: $home/recordings/"
    grep -qi 'team damage' "$home"/reports/*.txt
    "$DANGERCLOSE" run "$home"/recordings/*.play
    [[ ! -e $home/save.json ]]
}

abandon() {
    press Q
    sees 'bandon'
    press Y
}

ending_on_a_full_disk() {
    save_after 2
    resumes_at 2
    prlimit --pid "$(game_pid)" --fsize=0:
    abandon
    sees 'could not be saved'
    if [[ $1 == room ]]; then prlimit --pid "$(game_pid)" --fsize=unlimited:; fi
    signal TERM
    if [[ $1 == room ]]; then
        exits 0
        [[ -s $home/scores.json && ! -e $home/save.json ]]
    else
        exits 2
        resumes_at 2
    fi
}

older_copy_branches() {
    save_after 2
    cp "$home/save.json" "$scratch/older"
    resumes_at 2
    play_until 4
    abandon
    eventually test -e "$home/scores.json"
    signal TERM
    exits 0
    local first=("$home"/recordings/*.play)
    cp "${first[0]}" "$scratch/whole"
    cp "$scratch/older" "$home/save.json"
    resumes_at 2
    play_until 3
    press S
    exits 0
    cmp "$scratch/whole" "${first[0]}"
    grep -q 'turn=3' "${first[0]%.play}-1.play"
    "$DANGERCLOSE" run "$home"/recordings/*.play
}

short_recording_is_made_up_for() {
    save_after 2
    local first=("$home"/recordings/*.play)
    truncate -s 100 "${first[0]}"
    resumes_at 2
    play_until 4
    press S
    exits 0
    "$DANGERCLOSE" run "$(grep -l 'turn=4' "$home"/recordings/*.play)"
}

saves_through_a_link() {
    mkdir -p "$home" "$scratch/elsewhere"
    ln -s "$scratch/elsewhere/run.json" "$home/save.json"
    save_after 2
    [[ -L $home/save.json ]]
    is 2 turn_in "$scratch/elsewhere/run.json"
    is 0 turn_in "$home/save.previous.json"
}

relative_home_is_ignored() {
    save_after 2
    local relative
    relative=..${XDG_DATA_HOME#"$scratch"}
    start XDG_DATA_HOME="$relative" HOME="$scratch/own" --no-animation
    sees 'Esc close' # the warning is also printed before the screen opens, when no key is read
    sees XDG_DATA_HOME
    closes 'Esc close'
    press n Enter
    eventually test -e "$scratch/own/.local/share/dangerclose/save.json"
    is 700 stat -c %a "$scratch/own/.local/share/dangerclose"
}

title_offers_other_runs() {
    save_after 2
    if [[ $1 == aside ]]; then
        start new --campaign classic --seed 2 --no-animation
        settles_at 0
        press S
        exits 0
    else
        mv "$home/save.json" "$home/save.previous.json"
    fi
    start --no-animation
    sees Records
    press e
    sees 'Set-aside runs'
    press a
    sees 'turn 2, seed 1'
    press Enter
    at_turn 2
    press S
    exits 0
    is 2 saved_turn
    grep -l '"seed":"1"' "$home"/save*.json | { grep -v /save.json || true; } | none
}

# leaves_new ARGUMENT...: starts a run of the classic campaign, and saves it at once.
leaves_new() {
    start new --campaign classic --seed 1 --no-animation "$@"
    at_turn 0
    press S
    exits 0
}

continues_and_leaves() {
    resumes_at "$1"
    play_until $(($1 + 1))
    press S
    exits 0
}

# The first run has no previous save, and the second only that.
runs_of_one_seed_are_told_apart() {
    leaves_new
    save_after 2
    continues_and_leaves 2
    cp "$home/save.previous.json" "$scratch/second"
    truncate -s 100 "$home/save.json"
    start --no-animation
    sees Records
    press e
    sees 'Set-aside runs'
    press a
    sees 'turn 0, seed 1'
    sees 'turn 2, seed 1'
    press Enter
    at_turn 0
    press S
    exits 0
    cmp "$scratch/second" "$home/save.previous-1.json"
}

another_runs_previous_save_is_kept() {
    save_after 2
    mv "$home/save.json" "$scratch/first"
    save_after 1 classic
    cp "$scratch/first" "$home/save.previous.json"
    continues_and_leaves 1
    cmp "$scratch/first" "$home/save.previous-2.json"
}

a_run_keeps_its_data() {
    local data=$scratch/$'own\tdata'
    cp -r "$top/data" "$data"
    chmod -R u+w "$data"
    sed -i 's/name: Quays/name: Wharves/' "$data"/content/*.yaml
    leaves_new --data "$data"
    resumes_at 0
    sees Wharves
    press S
    exits 0
    "$DANGERCLOSE" run "$home"/recordings/*.play
    mv "$data" "$scratch/moved"
    start continue
    sees 'is missing'
    press Escape
    signal TERM || true
    eventually test -s "$pane/status"
    start continue --data "$scratch/moved"
    sees Wharves
}

a_mods_path_may_hold_any_byte() {
    local mod=$scratch/$'caf\xe9\t\r%41\xc2\xa0.yaml'
    echo 'districts: {quays: {name: Wharves}}' >"$mod"
    leaves_new --mod "$mod"
    continues_and_leaves 0
    "$DANGERCLOSE" run "$home"/recordings/*.play
}

# an_edit_begins_a_recording TEXT
an_edit_begins_a_recording() {
    local mod=$scratch/mod.yaml first second
    echo 'items: {frag: {amount: 20}}' | tee "$scratch/before" >"$mod"
    leaves_new --mod "$mod"
    continues_and_leaves 0
    echo "$1" >"$mod"
    continues_and_leaves 1
    continues_and_leaves 2
    first=$(grep -L '^resume' "$home"/recordings/*.play)
    second=$(grep -l '^resume' "$home"/recordings/*.play)
    "$DANGERCLOSE" run "$second"
    cp "$scratch/before" "$mod"
    "$DANGERCLOSE" run "$first"
}

a_faulty_mod_goes_on_but_starts_nothing() {
    local mod=$scratch/mod.yaml
    echo 'items: {firebomb: {range: 8}}' >"$mod"
    leaves_new --mod "$mod"
    sed -i 's/firebomb/firebom/' "$mod"
    start continue --no-animation --mod "$mod"
    sees "mod.yaml:1: there is no 'firebom'"
    play_until 1
    press S
    exits 0
    start new --mod "$mod"
    exits 2
    sees "did you mean 'firebomb'"
}

# cast_ends_as SCREEN CAST: its times never go back, and a terminal that is sent it all shows that screen.
cast_ends_as() {
    python3 -c '
import json, sys
header, *events = map(json.loads, sys.stdin.buffer)
times = [event[0] for event in events]
assert (header["width"], header["height"]) == (80, 24) and times == sorted(times)
sys.stdout.buffer.write("".join(text for _, code, text in events if code == "o").encode())' <"$2" >"$scratch/cast"
    DANGERCLOSE="cat" start "$scratch/cast"
    ends_with 0
    eventually is "$1" screen
}

# What is written before the exit cannot hold the exit up.
a_run_is_cast_as_it_is_played() {
    local cast last
    save_after 2
    cast=$(echo "$home"/recordings/*.cast)
    cp "$cast" "$scratch/first.cast"
    printf '[99.0, "o", "torn by a cra' >>"$cast"
    resumes_at 2
    play_until 4
    last=$(screen)
    eventually frames_are $(($(wc -l <"$scratch/first.cast") + 4)) "$cast"
    press S
    exits 0
    cmp -n "$(wc -c <"$scratch/first.cast")" "$scratch/first.cast" "$cast"
    cast_ends_as "$last" "$cast"
}
frames_are() { (($(wc -l <"$2") >= $1)); }

each_recording_of_a_run_keeps_a_cast() {
    local first second
    echo 'items: {frag: {amount: 20}}' >"$scratch/edited.yaml"
    start new --campaign classic --seed 1 --no-animation --mod "$scratch/edited.yaml"
    settles_at 0
    play_until 1
    first=$(screen)
    press S
    exits 0
    echo 'items: {frag: {amount: 21}}' >"$scratch/edited.yaml"
    start continue --no-animation
    settles_at 1
    second=$(screen)
    press S
    exits 0
    cast_ends_as "$first" "$(grep -L '^resume' "$home"/recordings/*.play | sed 's/play$/cast/')"
    cast_ends_as "$second" "$(grep -l '^resume' "$home"/recordings/*.play | sed 's/play$/cast/')"
}

a_finished_run_keeps_a_cast() {
    echo 'settings: {revive_time: 9s}' >"$scratch/mine.yaml"
    start new --campaign classic --seed 1 --no-animation --rules "$scratch/mine.yaml"
    settles_at 0
    play_until 2
    abandon
    eventually test -e "$home/scores.json"
    signal TERM
    exits 0
    local recording=("$home"/recordings/*.play)
    tail -n 2 "${recording[0]%.play}.cast" | grep -qF "$(sed 's/.*"ending":"\([^"]*\).*/\1/' "$home/scores.json")"
    sed -i 's/release=.*/release=1.0.9/; s/turn=2/turn=3/' "${recording[0]}"
    start --no-animation
    sees Records
    press e
    sees Replays
    press p
    sees "Grenadier Classic Abandoned $(basename "${recording[0]}" | cut -c1-10)"
    sees 'asciinema play'
    press Enter
    sees leave
    press End
    sees 'as it was played is in'
}

saving_keeps_the_mode() {
    save_after 1 classic
    chmod 600 "$home"/*.json
    continues_and_leaves 1
    is 600 stat -c %a "$home/save.json"
    is 600 stat -c %a "$home/save.previous.json"
}

title_after_continue_starts_the_main_campaign() {
    save_after 1 classic
    truncate -s 100 "$home/save.json"
    start continue --no-animation
    sees 'will not load'
    press Down Enter
    eventually lacks 'That file is kept'
    press n Enter
    eventually grep -q '"campaign":"breakwater"' "$home/save.json"
}

scene 'the title that continue leads to starts the main campaign' title_after_continue_starts_the_main_campaign
scene 'two runs of one seed are both listed, and both kept' runs_of_one_seed_are_told_apart
scene "another run's previous save is not written over" another_runs_previous_save_is_kept
scene 'a run keeps its data directory, and asks for one that has moved' a_run_keeps_its_data
scene "a mod's path may hold any byte" a_mods_path_may_hold_any_byte
scene "an edit of a mod's content begins a recording" an_edit_begins_a_recording 'items: {frag: {amount: 21}}'
scene 'and so does one of its rules' an_edit_begins_a_recording '{items: {frag: {amount: 20}}, settings: {bleedout: 9s}}'
scene 'a run goes on under a faulty mod, and shows the fault' a_faulty_mod_goes_on_but_starts_nothing
scene 'a run is cast as it is played, and goes on in the same cast' a_run_is_cast_as_it_is_played
scene 'each recording of a run keeps a cast' each_recording_of_a_run_keeps_a_cast
scene 'a finished run keeps a cast, and Replays says where' a_finished_run_keeps_a_cast
scene 'saving keeps the mode of the files' saving_keeps_the_mode
scene 'a run that ends on a full disk keeps its save' ending_on_a_full_disk full
scene 'and its ending is saved once there is room' ending_on_a_full_disk room
scene 'an older copy of a save leaves the recording whole, and gets its own' older_copy_branches
scene 'a run whose recording is lost is still recorded' short_recording_is_made_up_for
scene 'the save may be a symbolic link' saves_through_a_link
scene 'a relative XDG_DATA_HOME is ignored, and what it holds is pointed out' relative_home_is_ignored
scene 'the title offers a run that was set aside' title_offers_other_runs aside
scene 'the title offers a lone previous save' title_offers_other_runs previous
scene 'continue shows the screen that S left' same_screen_after_continue
scene 'the title describes the run in progress, and continues it' title_continues
scene 'the game saves at the start and every 40 turns, and keeps the previous save' saves_unasked
scene 'a new district has a briefing, and is saved at once' saves_at_a_new_district
scene 'one recording spans saves and a crash, verifies and replays' recording_spans_saves
scene 'the recording goes on after the directory has moved' recording_follows_a_move
scene 'a run under a rules file verifies without that file' recording_carries_its_rules
scene 'a new run sets the old one aside, and says so' new_sets_aside
scene 'a second new is refused, and the lock dies with its holder' second_copy_is_refused new
scene 'a second continue is refused' second_copy_is_refused continue
scene 'continue says when there is no run' nothing_to_continue
scene 'a damaged save is kept, and the previous one offered' bad_save_offers_previous
scene 'so does Continue on the title' title_offers_previous
scene 'a save from a newer version is refused and left alone' bad_save_is_left_alone
scene 'on a full disk S says so and stays, and works once there is room' full_disk_then_room
scene 'on a full disk a signal leaves the old save, and exits 2' full_disk_then_signal
scene 'a finished run leaves a score, a report and a recording, and no save' ending_is_kept
finish
