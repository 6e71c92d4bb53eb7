#!/usr/bin/env bash
# Runs every script under tests/scenarios, those of the rules, the lessons and the puzzles.
set -eu
mapfile -t scripts < <(find "$(dirname "$0")"/{scenarios,../data/{rules,lessons,puzzles}} -name '*.play' | sort)
exec "$DANGERCLOSE" run "${scripts[@]}"
