#!/usr/bin/env bash
# The CPU time to read 8 MiB of each of some texts: two real lists, and the costliest that are known.
# Reading is linear if that is four times the time for 2 MiB.
set -euo pipefail
# shellcheck source=tests/bench/measure.sh
source "$(dirname "$0")/measure.sh"

rounds=3
mib=$((1 << 20))

# write_text PIECE BYTES FILE: repeats the piece, in which \n is a line break.
write_text() {
    awk -v text="$1" -v size="$2" 'BEGIN {
        size -= size % length(text)
        while (length(text) < size) text = text text
        printf "%s", substr(text, 1, size)
    }' >"$3"
}

# cpu_seconds PROGRAM COMMAND FILE. A text may be wrong (status 1) or refused (status 2).
cpu_seconds() {
    local TIMEFORMAT='%3U + %3S' status=0
    { time "$@" >"$SCRATCH/out" 2>&1; } 2>"$SCRATCH/time" || status=$?
    ((status <= 2)) || die "$* ended with status $status"
    calculate "$(<"$SCRATCH/time")"
}

texts=(
    'grade .Q..\n...Q\nQ...\n..Q.\n\n'
    'grade [0, 4, 7, 5, 2, 6, 1, 3]\n'
    'grade Q/'
    'grade 1302\n'
    'grade Q.\n.Q\n\n'
    'grade Q\n1\n'
    'grade 1 1;'
    'validate 1\n'
    'validate 0 0\n'
    'validate 010/'
    'grade Q\n\n'
    'grade Q\n'
    'grade 1\n'
    'grade the 1 solution is no 2 '
    'grade ab acb adb aeb afb '
)

printf '%-36s %8s %8s %7s\n' '' '2 MiB s' '8 MiB s' growth
for text in "${texts[@]}"; do
    command=${text%% *} small=() large=()
    write_text "${text#* }" $((2 * mib)) "$SCRATCH/small"
    write_text "${text#* }" $((8 * mib)) "$SCRATCH/large"
    for ((round = 0; round < rounds; round++)); do
        small+=("$(cpu_seconds "$NQUEENS" "$command" "$SCRATCH/small")")
        large+=("$(cpu_seconds "$NQUEENS" "$command" "$SCRATCH/large")")
    done
    a=$(median "${small[@]}") b=$(median "${large[@]}")
    printf '%-36s %8.3f %8.3f %7.1f\n' "$text" "$a" "$b" "$(calculate "$b / $a")"
done
echo "The target is a growth of at most 4."
