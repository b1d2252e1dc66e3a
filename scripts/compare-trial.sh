#!/usr/bin/env bash
# Measures how often `compare` raises a false alarm, and how often it catches a codec that does its work twice.
# Run `mvn package` first. Runs are kept in OUT_DIR and reused, so a changed rule can be tried on the same runs.
set -euo pipefail

rounds=${2:-10}
if [[ $# -lt 1 || $# -gt 2 || ! $rounds =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: $0 OUT_DIR [ROUNDS, default 10]" >&2
    exit 2
fi
out=$1
target=$(cd "$(dirname "$0")/.." && pwd)/target
provider="org.wirebench.e2e.MoreWork\$RawWireTwice"
if [[ ! -f $target/benchmarks.jar || ! -f $target/test-classes/${provider//.//}.class ]]; then
    echo "$0: the jar or the test classes are missing. Run mvn package first." >&2
    exit 2
fi
mkdir -p "$out/provider/META-INF/services"
echo "$provider" >"$out/provider/META-INF/services/org.wirebench.codec.CodecProvider"

wirebench() { java -jar "$target/benchmarks.jar" "$@"; }

# measure NAME ARGS...: a run gets its name only once it is whole, so an interrupted one is never reused.
measure() {
    local run=$out/$1
    shift
    [[ -f $run/run.json ]] && return
    echo "Measuring $run" >&2
    rm -rf "$run.part"
    wirebench --quick --out "$run.part" "$@" >"$run.log" 2>&1 || { cat "$run.log" >&2; exit 2; }
    mv "$run.part" "$run"
}

# judge BASE NEW: saves the comparison in NEW, and sets status to its exit code and ratios to its median ratios.
judge() {
    status=0
    wirebench compare "$out/$1" "$out/$2" >"$out/$2/compare.txt" || status=$?
    ((status != 2)) || exit 2
    ratios=$(awk '/^[a-z]/ && $2 == "p50" { printf " %s %s", $1, $5 }' "$out/$2/compare.txt")
    echo "$1 -> $2: exit $status, median ratios:$ratios"
}

alarms=0
open=0
caught=0
measure same-0 --codec jackson,raw-wire
for ((round = 1; round <= rounds; round++)); do
    measure "twice-$round" --codec jackson,raw-wire --classpath "$out/provider:$target/test-classes"
    measure "same-$round" --codec jackson,raw-wire
    judge "same-$((round - 1))" "twice-$round"
    # Only raw-wire's latency counts as a catch: an alarm about anything else would be luck.
    if grep -Eq '^raw-wire +p[0-9.]+ .* SLOWER$' "$out/twice-$round/compare.txt"; then
        caught=$((caught + 1))
    fi
    judge "same-$((round - 1))" "same-$round"
    alarms=$((alarms + (status == 1)))
    open=$((open + (status == 3)))
done
echo "False alarms: $alarms of $rounds"
echo "Unchanged, but not settled: $open of $rounds"
echo "Doubled work caught: $caught of $rounds"
