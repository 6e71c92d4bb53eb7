#!/usr/bin/env bash
# screenshot.sh PICTURE [DISTRICT]: a bot plays up to the district's busiest turn. The real program
# then continues that run, and is drawn while it aims a grenade that would hit a friend.
# shellcheck source=pane.sh
source "$(dirname "$0")/pane.sh"
set -e

tests/bench/busiest "$top/data" breakwater "${2:-market}"
start continue --no-animation
sees turn
press t Enter
sees 'Esc cancel'
aims=0
while lacks 'IN BLAST' || shows 'YOU A'; do
    before=$(frame)
    press Tab
    eventually changed_from "$before"
    ((++aims < 100))
done
screen -e -N | "$top/tests/terminal/draw_capture.py" "$1"
