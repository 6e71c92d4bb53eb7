# shellcheck shell=bash
# Runs the real program in a tmux of its own, presses keys and reads the screen. Nothing here
# sleeps and hopes: every wait polls, with a deadline that only a failure meets.
# shellcheck source=../tap.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tap.sh"

export LC_ALL=C.UTF-8
export NCURSES_GPM_TERMS=none # or TERM=linux would look for the console's mouse daemon
unset TMUX NO_COLOR LINES COLUMNS
patience=${PATIENCE:-60} # seconds
home=$XDG_DATA_HOME/dangerclose
launcher=$top/tests/terminal/launch.sh
printf 'set -g status off\nset -s escape-time 0\n' >"$scratch/tmux.conf"

# The pane in use is a directory: its tmux socket, and the files that launch.sh leaves.
pane=

in_tmux() {
    tmux -u -f "$scratch/tmux.conf" -S "$pane/socket" "$@"
}

screen() {
    in_tmux capture-pane -p "$@"
}

eventually() {
    local deadline=$((SECONDS + patience))
    until "$@"; do
        if ((SECONDS > deadline)); then
            echo "never came true: $*"
            screen
            return 1
        fi
        sleep 0.02
    done
}

# start [VARIABLE=VALUE]... ARGUMENT...: runs the game in a new 80x24 pane, which is then in use.
start() {
    local variables=(TERM=xterm-256color)
    while [[ ${1-} == [A-Z]*=* ]]; do
        variables+=("$1")
        shift
    done
    pane=$(mktemp -d "$scratch/pane.XXXX")
    in_tmux new-session -d -x 80 -y 24 -c "$pane" \
        bash "$launcher" "$pane" "${variables[@]}" "$DANGERCLOSE" "$@"
    eventually test -s "$pane/pid"
}

game_pid() { cat "$pane/pid"; }
signal() { kill "-$1" "$(game_pid)"; }
press() { in_tmux send-keys "$@"; }
type_in() { in_tmux send-keys -l -- "$1"; }
resize() { in_tmux resize-window -x "$1" -y "$2"; }
hang_up() { in_tmux kill-server; }
about_pane() { in_tmux display-message -p "$1"; }
cursor() { about_pane '#{cursor_x} #{cursor_y}'; }
frame() { screen -e && cursor; }
changed_from() { [[ $(frame) != "$1" ]]; }
is() { [[ $("${@:2}") == "$1" ]]; }

# These join the rows, so that a phrase is found though it has been wrapped.
shows() { [[ $(screen -J | tr -s ' \n' ' ') == *"$1"* ]]; }
lacks() { ! shows "$1"; }
differs_from() { [[ $(screen) != "$1" ]]; }
sees() { eventually shows "$1"; }

turn() { screen | sed -nE 's/.*(─|-) turn ([0-9]+) (─|-)$/\2/p'; }
at_turn() { eventually is "$1" turn; }
turn_in() { grep -oE '"turns": *[0-9]+' "$1" | sed -nE '1s/.*: *//p'; }
saved_turn() { turn_in "$home/save.json"; }

under_cursor() {
    local x y rows
    read -r x y < <(cursor)
    mapfile -t rows < <(screen)
    echo "${rows[y]:x:1}"
}

# A long frame arrives in pieces, of which the last puts the cursor on the player.
settles_at() {
    at_turn "$1"
    eventually is @ under_cursor
}

# Plays one turn at a time, since keys that are typed ahead are dropped when danger appears.
play_until() {
    local now
    while now=$(turn) && ((now < $1)); do
        press s
        settles_at $((now + 1))
    done
}

new_run() {
    start new --seed 1 --no-animation
    settles_at 0
}

ends_with() {
    eventually test -s "$pane/status"
    is "$1" cat "$pane/status" || { echo "exit status $(<"$pane/status")" && screen && false; }
}

terminal_is_as_found() {
    cmp "$pane/stty.before" "$pane/stty.after"
    eventually is '0 1 0 0 0' about_pane \
        '#{alternate_on} #{cursor_flag} #{keypad_flag} #{keypad_cursor_flag} #{mouse_any_flag}'
}

exits() {
    ends_with "$1"
    terminal_is_as_found
}

close_panes() {
    for pane in "$scratch"/pane.*; do
        [[ ! -s $pane/pid || -e $pane/status ]] || signal KILL || true
        hang_up || true
        [[ ! -s $pane/pid ]] || eventually test -s "$pane/status"
        rm -rf "$pane"
    done 2>/dev/null
}

# scene SENTENCE COMMAND...: one test, which starts with no files of the player's.
scene() {
    rm -rf "$XDG_DATA_HOME" "$XDG_CONFIG_HOME"
    check "$@"
    close_panes
}

trap 'close_panes; rm -rf "$scratch"' EXIT
