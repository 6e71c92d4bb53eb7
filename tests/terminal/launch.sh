#!/usr/bin/env bash
# launch.sh DIRECTORY [VARIABLE=VALUE]... COMMAND...: stands in for the player's shell. It notes the
# command's process id, its exit status and the terminal's modes. A stopped command is continued
# by a line of input. SIGHUP is ignored, so that closing the terminal sends the command no signal.
pane=$1

# follow STATUS. It cannot be a loop, which bash leaves when a job stops.
follow() {
    stty -g >"$pane/stty.after"
    if (($1 == 128 + $(kill -l TSTP) || $1 == 128 + $(kill -l STOP))); then
        touch "$pane/stopped"
        read -r
        fg >/dev/null
        follow $?
    else
        echo "$1" >"$pane/status"
    fi
}

trap '' HUP
stty -g >"$pane/stty.before"
set -m
(
    echo "$BASHPID" >"$pane/pid"
    exec env "${@:2}"
)
follow $?
exec cat >/dev/null
