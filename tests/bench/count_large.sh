#!/usr/bin/env bash
# Counting by colours from n=20 to 26 on one thread, by solutions a CPU second over sampled shards, for AVX2
# and AVX-512 apart. The yardstick is --method halves. Each size takes SECONDS of CPU time for each
# method, 20 by default.
# Arguments: [SECONDS [N...]]
set -euo pipefail
# shellcheck source=tests/bench/measure.sh
source "$(dirname "$0")/measure.sh"

yardstick=("$NQUEENS" count --method halves) budget=${1:-20} sizes=("${@:2}")
((${#sizes[@]})) || sizes=({20..26})

# By n: the target ratio, then K for colours and for halves. A shard takes about a second,
# so that starting the program counts for little.
settings=(
    [20]="1.2 37 61"
    [21]="- 211 401"
    [22]="2.5 701 3001"
    [23]="- 6007 20011"
    [24]="4 20011 150001"
    [25]="3 300007 1000000"
    [26]="5 600011 1000000"
)

# sample NAME K COMMAND...: runs a shard, and adds its solutions and CPU time to NAME's log. The
# shard is drawn at random, since the first ones of K have a task more than the last.
sample() {
    local TIMEFORMAT='%U %S' shard=$(((RANDOM << 15 | RANDOM) % $2)) times
    times=$({ time "${@:3}" --threads 1 --shard "$shard/$2" >"$SCRATCH/out"; } 2>&1)
    echo "$(sed 's/.*"all":"\([0-9]*\)".*/\1/' "$SCRATCH/out") $times" >>"$SCRATCH/$1"
}

# Prints the least CPU time that a program has had, and that program's name.
least_served() {
    local name
    for name in yardstick "${kernels[@]}"; do
        awk -v name="$name" '{ used += $2 + $3 } END { print used + 0, name }' "$SCRATCH/$name"
    done | sort -g | sed -n 1p
}

# The program that has had the least time goes next, so all meet the same changes in the machine.
take_turns() {
    local n=$1 ours=$2 theirs=$3 name used
    for name in yardstick "${kernels[@]}"; do
        : >"$SCRATCH/$name"
    done
    RANDOM=$n
    while read -r used name < <(least_served) && (($(calculate "$used < $budget"))); do
        if [[ $name == yardstick ]]; then
            sample yardstick "$theirs" "${yardstick[@]}" "$n"
        else
            NQ_ISA=$name sample "$name" "$ours" "$NQUEENS" count "$n"
        fi
    done
}

# summary NAME K: prints solutions a CPU second and the CPU seconds that all K shards would take,
# each followed by its relative standard error.
summary() {
    awk -v k="$2" '
        { found[NR] = $1; used[NR] = $2 + $3; all_found += $1; all_used += $2 + $3 }
        END {
            rate = all_found / all_used
            mean = all_used / NR
            for (i = 1; i <= NR; i++) {
                rate_squares += (found[i] / rate - used[i]) ^ 2
                time_squares += (used[i] - mean) ^ 2
            }
            scale = NR > 1 ? sqrt(NR * (NR - 1)) * mean : 1
            print rate, sqrt(rate_squares) / scale, mean * k, sqrt(time_squares) / scale
        }' "$SCRATCH/$1"
}

# report N KERNEL TARGET OUR-SUMMARY THEIR-SUMMARY
report() {
    awk '{
        printf "%3d %-8s %6s %7.0f %7.0f %6.2f +-%2.0f%%   %9.3g %9.3g %6.2f +-%2.0f%%\n", $1, $2, $3,
            $4 / 1e6, $8 / 1e6, $4 / $8, 100 * sqrt($5 ^ 2 + $9 ^ 2),
            $6, $10, $10 / $6, 100 * sqrt($7 ^ 2 + $11 ^ 2)
    }' <<<"$*"
}

kernels=()
for isa in avx2 avx512; do
    if NQ_ISA=$isa "$NQUEENS" count 1 &>/dev/null; then
        kernels+=("$isa")
    else
        echo "$isa: not measured, since this CPU lacks it"
    fi
done
((${#kernels[@]})) || kernels=(portable)

printf '%48s %34s\n' "million solutions a second" "CPU seconds for the whole count"
printf '%3s %-8s %6s %7s %7s %6s %17s %9s %6s\n' n kernel target colours halves ratio colours halves ratio
for n in "${sizes[@]}"; do
    [[ $n =~ ^[1-9][0-9]$ && -n ${settings[n]:-} ]] || die "n must be from 20 to 26, not '$n'"
    read -r target ours theirs <<<"${settings[n]}"
    take_turns "$n" "$ours" "$theirs"
    for isa in "${kernels[@]}"; do
        report "$n" "$isa" "$target" "$(summary "$isa" "$ours")" "$(summary yardstick "$theirs")"
    done
done
