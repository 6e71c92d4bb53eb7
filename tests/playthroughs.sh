#!/usr/bin/env bash
# Runs every script under tests/playthroughs.
set -eu
mapfile -t scripts < <(find "$(dirname "$0")/playthroughs" -name '*.play' | sort)
exec "$DANGERCLOSE" run "${scripts[@]}"
