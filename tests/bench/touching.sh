#!/usr/bin/env bash
# Counts with touching diagonals on one thread, beside plain counts, and the service's answers.
set -euo pipefail
# shellcheck source=tests/bench/measure.sh
source "$(dirname "$0")/measure.sh"

count_seconds() {
    seconds "$NQUEENS" count "$@" --threads 1
}

compare() {
    printf '%-32s %8.3f s   target %.3f s\n' "$@"
}

# grid EXPRESSION: 12×12 regions, numbered by an expression of awk in r and c.
grid() {
    awk "function min(a, b) { return a < b ? a : b }
        BEGIN { for (r = 0; r < 12; r++) for (c = 0; c < 12; c++)
            printf \"%s%c\", r && !c ? \"/\" : \"\", 65 + ($1) }"
}

ask() {
    local took
    took=$(download "$URL$2")
    printf '%-32s %8.3f s\n' "$1" "$took"
}

eighteen=$(count_seconds 18)
nineteen=$(count_seconds 19)
compare 'count 12' "$(count_seconds 12 --diagonals touching)" "$(calculate "$eighteen / 20")"
compare 'count 20' "$(count_seconds 20 --diagonals touching)" "$nineteen"
compare 'count 20, with blocked cells' \
    "$(count_seconds 20 --diagonals touching --blocked 0:3,4:17,9:9,10:2,15:11,19:0)" "$nineteen"

printf '\nThe service\n'
start_server --threads 1
ask 'count, n=20' '/count?n=20&diagonals=touching'
printf '%-32s %8d MB  target 128 MB\n' 'peak memory' "$(peak_megabytes)"
ask 'hint, n=14' '/hint?n=14&diagonals=touching'
ask 'count, 12x12 columns' "/count?regions=$(grid c)"
ask 'count, 12x12 rows' "/count?regions=$(grid r)"
ask 'count, 12x12 blocks' "/count?regions=$(grid 'int(r / 4) * 4 + int(c / 3)')"
ask 'count, 12x12 half rings' \
    "/count?regions=$(grid '2 * min(min(r, 11 - r), min(c, 11 - c)) + (c > 5)')"
ask 'count, 12x12 combs' \
    "/count?regions=$(grid '6 * int(r / 6) + 2 * int(c / 4) + (c % 4 == 3 || (c % 4 && r % 2))')"
ask 'count, 12x12 diagonal stripes' "/count?regions=$(grid '(r + c) % 12')"
