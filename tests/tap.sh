# shellcheck shell=bash
# Shared by the tests written in shell: TAP, the source tree, and a scratch directory.
set -uo pipefail

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config
export top
tests_run=0 tests_failed=0

# check SENTENCE COMMAND...: one test. The command runs in a subshell and stops at its first
# failure, and only then is its output shown.
check() {
    local status
    (
        set -eE
        trap 'echo "${BASH_SOURCE[0]##*/}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
        "${@:2}"
    ) >"$scratch/output" 2>&1
    status=$?
    tests_run=$((tests_run + 1))
    if ((status == 0)); then
        echo "ok $tests_run - $1"
    else
        tests_failed=$((tests_failed + 1))
        echo "not ok $tests_run - $1"
        sed 's/^/# /' "$scratch/output"
    fi
}

# Fails, and shows it, if there is anything on standard input.
none() {
    ! grep .
}

finish() {
    echo "1..$tests_run"
    ((tests_failed == 0))
}
