#!/usr/bin/env bash
# Measures how often `--baseline` fails an unchanged build of jackson, and how often it catches one with 10% more work.
# Run `mvn package` first. Finished gates are kept in OUT_DIR and reused.
set -euo pipefail

rounds=${2:-10}
if [[ $# -lt 1 || $# -gt 2 || ! $rounds =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: $0 OUT_DIR [SLOWER_GATES, default 10; twice as many are unchanged]" >&2
    exit 2
fi
out=$1
target=$(cd "$(dirname "$0")/.." && pwd)/target
if [[ ! -f $target/benchmarks.jar || ! -f $target/test-classes/org/wirebench/e2e/MoreWork.class ]]; then
    echo "$0: the jar or the test classes are missing. Run mvn package first." >&2
    exit 2
fi
for build in JacksonAlone JacksonAndATenth; do
    mkdir -p "$out/$build/META-INF/services"
    echo "org.wirebench.e2e.MoreWork\$$build" >"$out/$build/META-INF/services/org.wirebench.codec.CodecProvider"
done

# gate NAME ARGS...: leaves its exit code, its seconds and its ratios in NAME.txt.
gate() {
    local run=$out/$1 start=$SECONDS status=0
    shift
    if [[ ! -f $run.txt ]]; then
        rm -rf "$run"
        java -jar "$target/benchmarks.jar" --codec jackson --out "$run" "$@" >"$run.log" 2>&1 || status=$?
        # A gate that broke down has caught nothing.
        grep -Eqs '"verdictReason": "(It is less|Its |These rounds)' "$run/run.json" || { cat "$run.log" >&2; exit 2; }
        echo "exit $status in $((SECONDS - start)) s: $(grep -E '^ *jackson@candidate' "$run.log" | head -1 | tr -s ' ')" >"$run.txt"
    fi
    echo "$run: $(cat "$run.txt")"
}

for ((round = 1; round <= rounds; round++)); do
    gate "same-$round-a" --baseline "$target/benchmarks.jar"
    gate "slower-$round" --baseline "$out/JacksonAlone:$target/test-classes" --classpath "$out/JacksonAndATenth:$target/test-classes"
    gate "same-$round-b" --baseline "$target/benchmarks.jar"
done
for kind in same slower; do
    awk -v kind=$kind '{ gates[$2]++; if ($4 > longest) longest = $4 }
        END { printf "%s: %d passed, %d failed, %d not settled; the longest took %d s\n", kind, gates[0], gates[1], gates[3], longest }' \
        "$out/$kind"-*.txt
done
