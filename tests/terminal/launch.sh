#!/usr/bin/env bash
# launch.sh DIRECTORY [VARIABLE=VALUE]... COMMAND...: stands in for the player's shell. It notes the
# command's process id, its exit status and the terminal's modes. A stopped command is continued
# by a line of input. SIGHUP is ignored, so that closing the terminal sends the command no signal.
pane=$1
trap '' HUP
stty -g >"$pane/stty.before"
set -m
(
    echo "$BASHPID" >"$pane/pid"
    exec env "${@:2}"
)
status=$?
while ((status == 128 + $(kill -l TSTP))); do
    stty -g >"$pane/stty.after"
    touch "$pane/stopped"
    read -r
    fg >/dev/null
    status=$?
done
stty -g >"$pane/stty.after"
echo "$status" >"$pane/status"
exec cat >/dev/null
