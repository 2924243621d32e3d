#!/usr/bin/env bash
# Every release must merge shards-v1.ndjson, so never rewrite it; and must refuse unsound shards.
set -euo pipefail
# shellcheck source=tests/ship/lib/support.sh
source "$(dirname "$0")/lib/support.sh"

need_packages jq
need_program
cd "$WORK"
stored=$ROOT/tests/ship/shards-v1.ndjson
grep '"n":16' "$stored" >plain
grep '"n":14' "$stored" >puzzle
published="14772512 solutions, 1846955 unique"

# accepts WHAT ANSWER [ARGUMENT...] <LINES
accepts() {
    expect "$1" "$("$NQUEENS" merge "${@:3}")" "$2"
}

# refuses WHAT PART-OF-THE-ERROR... <LINES
refuses() {
    local status=0 part
    "$NQUEENS" merge >sum 2>errors || status=$?
    expect "$1: status 2 and no sum" "$status$(<sum)" 2
    for part in "${@:2}"; do
        expect_within "$1: $part" "$(<errors)" "$part"
    done
}

# resealed NUMBER JQ-FILTER: that line, changed, with the check that docs/scaling.md defines.
# gzip's trailer holds the same CRC-32.
resealed() {
    local line crc
    line=$(sed -n "$1p" plain | jq -c "$2")
    read -ra crc < <(jq -r '.format, .plan, .n, .queens, .blocked, .shards, .shard, .all,
        .half_turn, .quarter_turn' <<<"$line" | gzip | tail -c 8 | od -An -N4 -tx1)
    jq -c ".check = \"${crc[3]}${crc[2]}${crc[1]}${crc[0]}\"" <<<"$line"
}

accepts "stored lines" "$published" plain
accepts "stored lines of a puzzle" '{"n":14,"count":23332,"unique":null}' --format json puzzle
accepts "any order" "$published" < <(tac plain)
accepts "a repeat counts once" "$published" plain plain
accepts "CRLF and blank lines" "$published" < <(sed 's/$/\r\n/' plain)
accepts "reordered and added fields" "$published" < <(jq -cS '.host = "a"' plain)
expect "the check is as documented" "$(resealed 1 .)" "$(head -1 plain)"
accepts "sums past 64 bits" '{"n":16,"count":36893488147419103232,"unique":null}' --format json < <(
    for shard in 0 1; do
        resealed 1 ".shards = 2 | .shard = $shard | .blocked = \"0:0\" | .all = \"18446744073709551616\""
    done
)

refuses "nothing" "no sound shard line" </dev/null
refuses "missing" "run these again: 0,2-4" < <(sed '1d;3,5d' plain)
refuses "damaged" "line 2: damaged" "again: 1" < <(sed '2s/"all":"/&1/' plain)
refuses "truncated" "line 6: damaged" "again: 5" < <(head -c -20 plain)
refuses "another puzzle" "line 7: shard 0/2 of n=14" < <(cat plain puzzle)
refuses "another plan" "shard 2/6" "again: 2" < <(sed 3d plain && resealed 3 '.plan = "0123456789abcdef"')
refuses "another K" "shard 2/7" "again: 2" < <(sed 3d plain && resealed 3 '.shards = 7')
refuses "disputed" "other counts" "again: 3" < <(cat plain && resealed 4 '.all = "8"')
refuses "a shard past K" "out of range" < <(cat plain && resealed 1 '.shard = 6')
refuses "a later format" "a later release" < <(sed 1d plain && resealed 1 '.format = 999')
refuses "many faults" "line 20: damaged" "in all, 5000 lines" < <(seq 5000)
expect "only the first are named" "$(wc -l <errors)" 22
refuses "another kind of input" "gave up after 100000" < <(seq 200000)
refuses "input past the ceiling" "the most that is read" < <(head -c 1025M /dev/zero)
refuses "a huge K" "again: 1-999999999999" < <(resealed 1 '.shards = 1000000000000')
echo junk >$'a\e[2Jb'
"$NQUEENS" merge $'a\e[2Jb' $'gone\e[2J' 2>errors && die "merge accepted junk"
expect "both names are shown, and neither's escape character" \
    "$(grep -cF '[2J' errors) $(grep -c $'\e' errors)" "2 0"

accepts "--method halves completes stored lines" "$published" < <(
    sed 3d plain && "$NQUEENS" count 16 --method halves --shard 2/6
)
expect "--method halves keeps the stored plan where auto does not" \
    "$("$NQUEENS" count 21 --method halves --shard 7/5000)" \
    '{"format":1,"plan":"ce8274388ef188ca","n":21,"queens":"","blocked":"","shards":5000,"shard":7,"all":"90995232","half_turn":"0","quarter_turn":"0","check":"d74df35f"}'
refuses "another method" "--method" "again: 2" < <(sed 3d plain && "$NQUEENS" count 16 --method colours --shard 2/6)

for shards in 1 3 50; do
    accepts "this release's shards, K=$shards" "73712 solutions, 9233 unique" < <(
        for ((shard = 0; shard < shards; shard++)); do
            "$NQUEENS" count 13 --method colours --shard "$shard/$shards"
        done
    )
done
expect "a shard does not depend on threads or instruction set" \
    "$(NQ_ISA=portable "$NQUEENS" count 15 --shard 1/3 --threads 1)" \
    "$("$NQUEENS" count 15 --shard 1/3 --threads 3)"
