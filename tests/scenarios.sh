#!/usr/bin/env bash
# Runs every script under tests/scenarios, and the lessons.
set -eu
mapfile -t scripts < <(find "$(dirname "$0")"/{scenarios,../data/lessons} -name '*.play' | sort)
exec "$DANGERCLOSE" run "${scripts[@]}"
