#!/usr/bin/env bash
# The CPU time to read and grade each known mistake's list, with and without the search for its cause.
# For each size it shows the list with the worst ratio. The target is at most 2.
set -euo pipefail
"$BUILD/tests/bench/cause"
