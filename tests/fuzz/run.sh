#!/usr/bin/env bash
# Builds the libFuzzer targets in ./fuzz.dir and runs each in turn. `make fuzz` calls it:
#   run.sh SECONDS 'TARGET...' 'COMPILER FLAG...' 'LIBRARY...' SOURCE...
# The corpus grows from run to run. An input that fails is kept as fuzz.dir/TARGET-crash-HASH, and
# `FUZZ_DATA=data fuzz.dir/TARGET FILE` tries it again.
set -euo pipefail

seconds=$1
read -ra targets <<<"$2"
read -ra compile <<<"$3"
read -ra libraries <<<"$4"
shift 4
top=$(cd "$(dirname "$0")/../.." && pwd)
export FUZZ_DATA=$top/data
compile+=(-O1 -g '-fsanitize=address,undefined' -fno-sanitize-recover=all)

# seed TARGET: the samples that its corpus starts from. Scripts go in one scenario at a time.
seed() {
    local corpus=fuzz.dir/$1.corpus
    mkdir -p "$corpus"
    case $1 in
    script)
        find "$top/tests/scenarios" -name '*.play' -exec cat {} + |
            awk -v to="$corpus/seed" '/^scenario/ { close(to n); n++ } { print >(to n) }'
        ;;
    rules) cp "$top"/data/{statuses.yaml,rules/*.yaml} "$top"/tests/formats/*/rules.yaml "$corpus" ;;
    content) cp "$top"/data/content/*.yaml "$top"/tests/formats/*/content.yaml "$corpus" ;;
    save) cp --backup=numbered "$top"/tests/formats/*/save.json "$corpus" ;;
    snapshot) cp --backup=numbered "$top"/tests/formats/*/snapshot.bin "$corpus" ;;
    actor) ;; # it makes its own samples
    esac
}

mkdir -p fuzz.dir
objects=()
for source in "$@" tests/fuzz/fuzz.c; do
    [[ $source == *.c ]] || continue
    objects+=("fuzz.dir/${source//\//-}.o")
    "${compile[@]}" -fsanitize=fuzzer-no-link -c "$top/$source" -o "${objects[-1]}"
done
rm -f fuzz.dir/all.a
ar cr fuzz.dir/all.a "${objects[@]}"

status=0
for target in "${targets[@]}"; do
    "${compile[@]}" -fsanitize=fuzzer "$top/tests/fuzz/$target.c" fuzz.dir/all.a \
        "${libraries[@]}" -o "fuzz.dir/$target"
    seed "$target"
    options=()
    [[ $target != save ]] || options=(-max_len=200000)
    if "fuzz.dir/$target" -max_total_time="$seconds" -timeout=25 -rss_limit_mb=2048 "${options[@]}" \
        -artifact_prefix="fuzz.dir/$target-" "fuzz.dir/$target.corpus" 2>"fuzz.dir/$target.log"; then
        echo "$target: clean; $(tail -n 1 "fuzz.dir/$target.log")"
    else
        echo "$target: FAILED; see fuzz.dir/$target.log"
        status=1
    fi
done
exit "$status"
