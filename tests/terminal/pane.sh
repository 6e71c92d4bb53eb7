# shellcheck shell=bash
# Runs the real program in a tmux of its own, presses keys and reads the screen. Nothing here
# waits for a fixed time: every wait polls, until a deadline that only a failing test reaches.
# Starting processes is most of what these tests cost, so the helpers that poll start few.
# shellcheck source=../tap.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tap.sh"

export LC_ALL=C.UTF-8
export NCURSES_GPM_TERMS=none # or TERM=linux would look for the console's mouse daemon
unset TMUX NO_COLOR LINES COLUMNS
patience=${PATIENCE:-60} # seconds
home=$XDG_DATA_HOME/dangerclose
launcher=$top/tests/terminal/launch.sh
printf 'set -g status off\nset -s escape-time 0\n' >"$scratch/tmux.conf"

# Nothing is ever written to this pipe, so reading it sleeps without starting a process.
mkfifo "$scratch/silence"
exec {silence}<>"$scratch/silence"
pause() { read -r -t "$1" -u "$silence" || true; }

# The pane in use is a directory: its tmux socket, and the files that launch.sh leaves.
pane=

in_tmux() {
    tmux -u -f "$scratch/tmux.conf" -S "$pane/socket" "$@"
}

screen() {
    in_tmux capture-pane -p "$@"
}

eventually() {
    local deadline=$((SECONDS + patience)) tries=0
    until "$@"; do
        if ((SECONDS > deadline)); then
            echo "never came true: $*"
            screen
            return 1
        fi
        if ((++tries < 5)); then pause 0.004; else pause 0.03; fi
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

game_pid() { echo "$(<"$pane/pid")"; }
signal() { kill "-$1" "$(game_pid)"; }
press() { in_tmux send-keys "$@"; }
type_in() { in_tmux send-keys -l -- "$1"; }
resize() { in_tmux resize-window -x "$1" -y "$2"; }
hang_up() { in_tmux kill-server; }
about_pane() { in_tmux display-message -p "$1"; }
cursor() { about_pane '#{cursor_x} #{cursor_y}'; }
is() { [[ $("${@:2}") == "$1" ]]; }

# Joins the rows, so that a phrase is found though it has been wrapped.
shows() {
    local words
    read -r -d '' -a words <<<"$(screen -J)" || true
    [[ " ${words[*]} " == *"$1"* ]]
}
lacks() { ! shows "$1"; }
differs_from() { [[ $(screen) != "$1" ]]; }
sees() { eventually shows "$1"; }

# closes PHRASE: presses Esc on the screen that shows the phrase, and waits until it has been read.
# A key that was sent any sooner could be read together with the Esc, as Alt with that key.
closes() {
    sees "$1"
    press Escape
    eventually lacks "$1"
}

# Reads the screen once, and sets seen_turn, seen_x, seen_y and seen_glyph, which is under the cursor.
look() {
    local text rows counter=$' turn ([0-9]+) (─|-)\n'
    text=$(screen \; display-message -p '#{cursor_x} #{cursor_y}')
    mapfile -t rows <<<"$text"
    read -r seen_x seen_y <<<"${rows[-1]}"
    seen_glyph=${rows[seen_y]:seen_x:1} seen_turn=
    if [[ $text =~ $counter ]]; then seen_turn=${BASH_REMATCH[1]}; fi
}

turn() { look && echo "$seen_turn"; }
is_at_turn() { look && [[ $seen_turn == "$1" ]]; }
at_turn() { eventually is_at_turn "$1"; }
turn_in() { grep -oE '"turns": *[0-9]+' "$1" | sed -nE '1s/.*: *//p'; }
saved_turn() { turn_in "$home/save.json"; }

# A long frame arrives in pieces, of which the last puts the cursor on the player.
is_settled_at() { is_at_turn "$1" && [[ $seen_glyph == @ ]]; }
settles_at() { eventually is_settled_at "$1"; }

# Plays one turn at a time, since keys that are typed ahead are dropped when danger appears.
play_until() {
    look
    while ((seen_turn < $1)); do
        press s
        settles_at $((seen_turn + 1))
    done
}

new_run_of() {
    start new --campaign "$1" --seed 1 --no-animation
    settles_at 0
}

# The classic campaign begins in a calm, where a test may wait as long as it likes.
new_run() { new_run_of classic; }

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
