#!/usr/bin/env bash
# Halves and colours agree for every n to 17 on every kernel. The quick tier stops at 15.
# Colours also count n=20 whole.
set -euo pipefail
# shellcheck source=tests/ship/lib/support.sh
source "$(dirname "$0")/lib/support.sh"

need_program
program=$(dirname "$NQUEENS")/tests/unit/count/test_count_methods
[[ -x $program ]] || skip "needs a build with tests, as scripts/test makes"
COUNT_LARGEST_N=17 "$program"

expect "n=20, the first size that is counted by colours (OEIS A000170 and A002562)" \
    "$("$NQUEENS" count 20)" "39029188884 solutions, 4878666808 unique"
