#!/usr/bin/env bash
# SIGKILL at random moments, every other one aimed at a save, leaves a recent save that loads.
# KILLS sets how many.
# shellcheck source=pane.sh
source "$(dirname "$0")/pane.sh"

kills=${KILLS:-6}
RANDOM=1
waits=$(printf 's%.0s' {1..400})

is_saving() {
    [[ -e $home/save.json.tmp ]]
}

# Keys are dropped when danger appears, so they are sent for as long as the game lives.
keep_waiting() {
    while [[ ! -e $pane/status ]]; do
        type_in "$waits"
        pause 0.05
    done
}

kill_and_continue() {
    local pid shown saved deadline=$((SECONDS + patience))
    start new --campaign classic --seed "$1" --difficulty recruit --no-animation
    eventually test -e "$home/save.json"
    pid=$(game_pid)
    keep_waiting &
    pause "$(printf '0.%03d' "$2")"
    while (($1 % 2 && SECONDS < deadline)) && [[ ! -e $home/scores.json ]] && ! is_saving; do :; done
    kill -KILL "$pid"
    ends_with 137
    wait
    if is_saving; then echo >>"$scratch/during"; fi
    [[ ! -e $home/scores.json ]] || return 0 # the run was over first
    shown=$(turn) saved=$(saved_turn)
    ((shown - saved <= 50))
    start continue --no-animation
    at_turn "$saved"
}

touch "$scratch/during"
for ((seed = 1; seed <= kills; seed++)); do
    scene "kill $seed leaves a save that loads, at most 50 turns old" \
        kill_and_continue "$seed" $((RANDOM % 60))
done
echo "# $(wc -l <"$scratch/during") of $kills kills came during a save"
finish
