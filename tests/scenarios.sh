#!/usr/bin/env bash
# Runs every script under tests/scenarios.
set -eu
mapfile -t scripts < <(find "$(dirname "$0")/scenarios" -name '*.play' | sort)
exec "$DANGERCLOSE" run "${scripts[@]}"
