#!/usr/bin/env bash
# Each release's samples open in this one. tests/unit/store/formats.c looks inside them.
# shellcheck source=../tap.sh
source "$(dirname "$0")/../tap.sh"
cd "$top/tests/formats" || exit

# Once the content or the code changes a recording may part from the game, but it must say why.
recording_opens() {
    local status=0
    "$DANGERCLOSE" run "$1" >"$scratch/tap" 2>&1 || status=$?
    cat "$scratch/tap"
    ((status == 0)) || { ((status == 1)) && grep 'recorded under' "$scratch/tap"; }
}

event_log_has_only_grown() {
    "$DANGERCLOSE" run --events "$scratch/events" events.play
    python3 - "$1" "$scratch/events" <<'END'
import json, sys
old, new = ([json.loads(line) for line in open(path)] for path in sys.argv[1:])
rest = iter(new)
for event in old:
    assert any(event.items() <= each.items() for each in rest), f"no longer logged: {event}"
END
}

for file in */*.yaml; do check "$file is valid" "$DANGERCLOSE" check "$file"; done
for file in */recording.play; do check "$file opens" recording_opens "$file"; done
for file in */events.jsonl; do check "all of $file is still logged" event_log_has_only_grown "$file"; done
finish
