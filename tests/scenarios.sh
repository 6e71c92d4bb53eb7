#!/usr/bin/env bash
# Runs every script under tests/scenarios, the lessons and the puzzles.
set -eu
mapfile -t scripts < <(find "$(dirname "$0")"/{scenarios,../data/lessons,../data/puzzles} -name '*.play' | sort)
exec "$DANGERCLOSE" run "${scripts[@]}"
