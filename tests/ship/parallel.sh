#!/usr/bin/env bash
# A count under GNU parallel survives a killed shard, with the commands of docs/scaling.md.
set -euo pipefail
# shellcheck source=tests/ship/lib/support.sh
source "$(dirname "$0")/lib/support.sh"

need_unpacked parallel parallel
need_program
cd "$WORK"

# The first run of shard 5 is killed halfway through its line.
mkdir bin shards
cat >bin/nqueens <<EOF
#!/usr/bin/env bash
echo "\$*" >>runs
[[ \$* == *"--shard 5/"* && ! -e killed ]] || exec "$NQUEENS" "\$@"
touch killed
"$NQUEENS" "\$@" | head -c 80
kill -KILL \$\$
EOF
chmod +x bin/nqueens

run_shards() {
    : >runs
    seq 0 7 | PATH=$WORK/bin:$PATH PARALLEL_HOME=$WORK parallel --joblog jobs.log --resume-failed \
        'nqueens count 14 --shard {}/8 --threads 1 >shards/{}.json'
}

run_shards 2>/dev/null && die "parallel did not see the shard fail"
"$NQUEENS" merge shards/*.json >sum 2>errors && die "merge accepted half a line"
expect_silence "no sum without the killed shard" cat sum
expect_within "merge names it" "$(<errors)" "run these again: 5"

run_shards
expect "only that shard runs again" "$(<runs)" "count 14 --shard 5/8 --threads 1"
expect "the published count" "$("$NQUEENS" merge shards/*.json)" "365596 solutions, 45752 unique"
