#!/usr/bin/env bash
# A count with --checkpoint goes on after a kill, a torn line or a full disk, and spoils no file.
set -euo pipefail
# shellcheck source=tests/ship/lib/support.sh
source "$(dirname "$0")/lib/support.sh"

need_program
cd "$WORK"
published="365596 solutions, 45752 unique"

count() {
    "$NQUEENS" count 14 --method colours --checkpoint "$@"
}

# completes WHAT FILE: the count ends right, and leaves each part in the file once.
completes() {
    expect "$1" "$(count "$2")" "$published"
    expect "$1: each part once" "$(sort "$2" | cksum)" "$(sort whole | cksum)"
}

# refuses WHAT PART-OF-THE-ERROR FILE ARGUMENT...
refuses() {
    local status=0 before
    before=$(cksum <"$3")
    "$NQUEENS" count "${@:4}" --checkpoint "$3" >answer 2>errors || status=$?
    expect "$1: status 2, no answer, the same file" "$status$(<answer) $(cksum <"$3")" "2 $before"
    expect_within "$1" "$(<errors)" "$2"
}

merge_error() {
    { "$NQUEENS" merge "$@" 2>&1 || true; } | tail -n 1
}

has_lines() {
    [[ -f $2 ]] && (($(wc -l <"$2") >= $1))
}

expect "a whole count" "$(count whole --threads 3)" "$published"
expect "merge reads the file" "$("$NQUEENS" merge whole)" "$published"
cp whole again
completes "a finished count" again

line=$(head -n 1 whole | wc -c)
for bytes in 1 30 $((line - 2)) $((line - 1)) "$line" $((line + 100)); do
    head -c "$bytes" whole >torn
    completes "cut after $bytes bytes" torn
done
{ head -c $((line + 20)) whole && head -c 500 /dev/zero; } >zeros
completes "NULs after a crash" zeros
sed -n '2p;9p;5p' whole >gaps
completes "parts in any order" gaps

(ulimit -f 1 && count full) >answer 2>errors && die "a full disk went unnoticed"
expect_silence "a full disk gives no answer" cat answer
expect_within "and says so" "$(<errors)" "cannot write full"
completes "once there is room" full

"$NQUEENS" count 18 --threads 1 --checkpoint killed &
first=$!
wait_until 30 has_lines 2 killed
kill -STOP "$first"
refuses "a file in use" "another count is using it" killed 18
kill -KILL "$first"
wait "$first" 2>/dev/null || true
expect "after a kill" "$("$NQUEENS" count 18 --checkpoint killed --format json)" \
    '{"n":18,"count":666090624,"unique":83263591}'

for shard in 0 1 2; do
    expect "shard $shard prints its own line" "$(count "shard-$shard" --shard "$shard/3")" \
        "$("$NQUEENS" count 14 --method colours --shard "$shard/3")"
done
expect "the shards' files merge" "$("$NQUEENS" merge shard-?)" "$published"
expect "a lost file is named as its shard" "$(merge_error shard-0 shard-1)" \
    "nqueens: of 3 shards, run these again: 2"
expect "so is an unfinished one, in one stream" "$(sed 2d shard-? | merge_error)" \
    "nqueens: of 3 shards, run these again: 0"
expect_within "an unfinished count has no shards to name" "$(sed 2d whole | merge_error)" "not finished"
for shard in 0 1 2 3 4; do
    "$NQUEENS" count 5 --shard "$shard/5" --checkpoint shared >/dev/null
done
expect "so do parts with no task" "$("$NQUEENS" merge shared)" "10 solutions, 2 unique"
expect "a puzzle" "$("$NQUEENS" count 14 --queens c5 --blocked 0:0 --checkpoint puzzle)" \
    "$("$NQUEENS" count 14 --queens c5 --blocked 0:0)"

head -c -20 whole >other
refuses "another n" "another puzzle" other 13 --method colours
refuses "another method" "--method" other 14 --method halves
refuses "another K" "--shard" other 14 --method colours --shard 0/3
refuses "another puzzle" "another puzzle" puzzle 14 --queens c5
sed '3s/"all":"/&1/' whole >damaged
refuses "a damaged line" "Line 3: its check" damaged 14 --method colours
printf 'my notes' >notes
refuses "another kind of file" "Line 1" notes 14
refuses "a device" "not a regular file" /dev/null 14
refuses "colours with a puzzle" "only an empty board" notes 14 --method colours --queens c5

before=$(cksum <other)
"$NQUEENS" count 12 --checkpoint other 2>&- && die "another puzzle's file was taken"
expect "with standard error closed, the file is left as it is" "$(cksum <other)" "$before"
count closed <&- >&- 2>&- && die "an answer that could not be written went unnoticed"
completes "with every stream closed, the file holds only parts" closed

stored=$ROOT/tests/ship/checkpoint-v1.ndjson
cp "$stored" stored
expect "a stored checkpoint goes on" "$(count stored)" "$published"
cmp -n "$(wc -c <"$stored")" "$stored" stored
expect "and none of its parts is counted again" "$(wc -l <stored)" "$(wc -l <whole)"
expect "and merges" "$("$NQUEENS" merge stored)" "$published"

faulty=$(dirname "$NQUEENS")/tests/nqueens-faulty
[[ -x $faulty ]] || skip "needs a build with tests to make allocations fail"
for call in {1..60}; do
    head -n 12 whole >faults
    answer=$(FAIL_AFTER=$call "$faulty" count 14 --method colours --checkpoint faults 2>errors) ||
        [[ $? == 1 && -s errors ]] || die "allocation $call failed, and the count crashed"
    [[ -z $answer || $answer == "$published" ]] || die "allocation $call failed, and gave $answer"
    [[ $(count faults) == "$published" ]] || die "allocation $call failed, and spoiled the file"
done
expect "the last run had no allocation left to fail" "$answer" "$published"
