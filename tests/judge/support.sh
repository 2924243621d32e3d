# shellcheck shell=bash
# What the tests of judge share. They run in WORK, and NQUEENS and SOLVER name the built programs.

# shellcheck source=tests/ship/lib/support.sh
source "$(dirname "${BASH_SOURCE[0]}")/../ship/lib/support.sh"
need_program
cd "$WORK" || exit

# Its output and complaints, and then its status.
judge() {
    local status=0
    "$NQUEENS" judge "$@" 2>&1 || status=$?
    echo "status $status"
}

# The CSV row of one command, without its name.
row() {
    judge --format csv "$@" | sed -n '2s/.*",//p'
}
