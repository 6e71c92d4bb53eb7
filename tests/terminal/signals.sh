#!/usr/bin/env bash
# Signals, hang-ups and Ctrl-Z: the game is saved, and the terminal is left as it was found.
# shellcheck source=pane.sh
source "$(dirname "$0")/pane.sh"

# open_screen [KEY]: a run with an unsaved turn, on the screen that the key opens.
open_screen() {
    new_run
    play_until 1
    [[ ${1-} ]] || return 0
    local map
    map=$(screen)
    press "$1"
    eventually differs_from "$map"
}

saves_on_signal() {
    open_screen "${2-}"
    signal "$1"
    exits 0
    is 1 saved_turn
}

saves_on_control_c() {
    open_screen
    press C-c
    exits 0
    is 1 saved_turn
}

saves_on_hang_up() {
    open_screen "${1-}"
    hang_up
    ends_with 0
    is 1 saved_turn
}

leaves_on_hang_up() {
    start "$@"
    eventually differs_from ''
    hang_up
    ends_with 0
}

crash_restores_terminal() {
    new_run
    prlimit --pid "$(game_pid)" --core=0
    signal ABRT
    exits 134
}

suspend_game() {
    press C-z
    eventually test -e "$pane/stopped"
    terminal_is_as_found
    rm "$pane/stopped"
}

suspends_and_resumes() {
    open_screen
    local before now
    for now in 2 3; do
        before=$(screen -e)
        suspend_game
        press Enter
        eventually is "$before" screen -e
        play_until "$now"
    done
    press S
    exits 0
}

# SIGSTOP cannot be caught, so it is the shell that puts the terminal in line mode and writes on it.
resumes_after_sigstop() {
    open_screen
    local before tty
    before=$(screen -e) tty=$(about_pane '#{pane_tty}')
    signal STOP
    eventually test -e "$pane/stopped"
    stty -F "$tty" "$(<"$pane/stty.before")"
    echo 'a prompt' >"$tty"
    sees 'a prompt'
    press Enter
    eventually is "$before" screen -e
    play_until 2
    press S
    exits 0
}

notices_a_resize_while_stopped() {
    open_screen
    suspend_game
    resize 60 20
    eventually is '20 60' stty -F "$(about_pane '#{pane_tty}')" size
    press Enter
    sees 'Needs 80x24'
}

saves_when_ended_while_stopped() {
    open_screen
    suspend_game
    signal TERM
    press Enter
    exits 0
    is 1 saved_turn
}

wake_ups() { grep ctxt_switches "/proc/$(game_pid)/status"; }

sleeps_for_a_second() {
    local before
    before=$(wake_ups)
    sleep 1.1
    is "$before" wake_ups
}

idles() {
    start "$@"
    eventually differs_from ''
    eventually sleeps_for_a_second
}

# The script stops at once, so the shell has the terminal back before the game has restored it.
suspends_under_a_script() {
    printf '#!/bin/sh\n"%s" "$@"\nexit $?\n' "$DANGERCLOSE" >"$scratch/wrapper"
    chmod +x "$scratch/wrapper"
    DANGERCLOSE=$scratch/wrapper open_screen
    press C-z
    eventually test -e "$pane/stopped"
    eventually is 0 about_pane '#{alternate_on}'
    press Enter
    settles_at 1
    play_until 2
    press S
    ends_with 0
}

interrupts_a_jump() {
    printf '%s\n' 'scenario long' 'actor z kind=drowned at=99,99' >"$scratch/long.play"
    printf 'wait 5000\n%.0s' {1..99999} >>"$scratch/long.play"
    start replay --no-animation "$scratch/long.play"
    sees turn
    press End
    pause 0.2
    press C-c
    exits 0
}

scene 'Ctrl-Z and fg work when a script started the game' suspends_under_a_script
scene 'Ctrl-C interrupts a long jump in a replay' interrupts_a_jump
for name in HUP TERM QUIT USR1 ALRM PIPE; do
    scene "SIG$name saves and exits" saves_on_signal "$name"
done
scene 'Ctrl-C saves and exits' saves_on_control_c
scene 'SIGTERM saves and exits from a menu' saves_on_signal TERM i
for key in '' t f x i c m w p P '?' Q; do
    scene "a hang-up without a signal saves and exits, on the ${key:-map} screen" saves_on_hang_up "$key"
done
scene 'a hang-up ends the title' leaves_on_hang_up
scene 'a hang-up ends the tutorial' leaves_on_hang_up tutorial
scene 'a hang-up ends the range' leaves_on_hang_up range
scene 'a hang-up ends a replay' leaves_on_hang_up replay "$top/tests/terminal/skirmish.play"
scene 'a crash restores the terminal' crash_restores_terminal
scene 'Ctrl-Z gives the terminal back, and fg the game' suspends_and_resumes
scene 'fg takes the terminal back after SIGSTOP' resumes_after_sigstop
scene 'a resize while stopped is noticed' notices_a_resize_while_stopped
scene 'a game that is ended while it is stopped saves' saves_when_ended_while_stopped
scene 'the map sleeps when nothing moves' idles new --seed 1 --no-animation
scene 'the title sleeps' idles --no-animation
finish
