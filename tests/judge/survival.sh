#!/usr/bin/env bash
# Whatever a program does, it gets its verdict, and nothing of it is left running.
set -euo pipefail
# shellcheck source=tests/judge/support.sh
source "$(dirname "$0")/support.sh"

right="echo 1 3 0 2; echo 2 0 3 1"

# verdict_is VERDICT SCRIPT [FLAG...]. The default timeout is long, so that a wait shows as timed_out.
verdict_is() {
    expect "$2" "$(row --sizes 4 --timeout 60 "${@:3}" -- bash -c "$2" | cut -d, -f4)" "$1"
}

verdict_is timed_out 'while :; do :; done' --timeout 0.2
verdict_is timed_out 'trap "" TERM; exec >&- 2>&-; sleep 60' --timeout 0.2
verdict_is timed_out 'kill -STOP $$' --timeout 0.2
verdict_is too_much_output 'yes'
verdict_is too_much_output 'yes >&2'
verdict_is crashed "$right; kill -SEGV \$\$"
verdict_is crashed "$right; exit 1"
verdict_is crashed 'kill -KILL 0'
verdict_is crashed 'read -r n && read -r more'
verdict_is correct "read -r n; [ \$n = 4 ] && { cat; $right; }"
verdict_is correct "echo Traceback >&2; $right"
verdict_is wrong "$right; echo Segmentation fault"
verdict_is wrong "$right; echo Total: 3"
verdict_is wrong 'echo How many queens?'
verdict_is unreadable 'echo Found 5 solutions'
verdict_is unreadable 'printf "\0\1\377\200"'

expect_within "an error above a deep stack is shown" "$(judge --sizes 4 -- sh -c \
    '{ echo NullPointerException; yes "    at Queens.place" | head -n 40; } >&2; exit 1')" \
    "| NullPointerException"

# The memory of a run is a share of the machine's, which is small if many may run at once.
touch {1..64}
# shellcheck disable=SC2016 # for the inner shell
expect_within "endless memory" "$(judge --sizes 4 --timeout 60 --threads 64 --each . -- \
    sh -c '[ $0 != ./1 ] || exec python3 -c "$1"' '{file}' \
    $'import time\nkept = []\nfor _ in range(4096): kept.append(b"Q" * (1 << 20)); time.sleep(0.001)')" \
    "MiB of memory"

# It leaves three processes that hold its output: in its group, in a new session, and an orphan there.
cat >leave <<'END'
sleep 60 &
echo $! >>pids
setsid sh -c '(sleep 60 & echo $! >>pids); echo $$ >>pids; exec sleep 60' &
until [ "$(wc -l <pids)" = 3 ]; do sleep 0.01; done
echo $$ >>pids
END

all_have_started() {
    [[ -f pids && $(wc -l <pids) == 4 ]]
}

none_is_left() {
    local pid
    while read -r pid; do
        [[ ! -e /proc/$pid ]] || return 1
    done <pids
}

expect_none_left() {
    all_have_started || die "$1: the processes never started"
    none_is_left || die "$1: a process is left"
    rm pids
}

verdict_is correct ". ./leave; $right"
expect_none_left "after a good end"
verdict_is timed_out ". ./leave; wait" --timeout 3
expect_none_left "after a timeout"

for signal in INT TERM HUP KILL; do
    set -m # a group of its own, as a terminal would signal
    env --default-signal "$NQUEENS" judge --timeout 60 -- sh -c '. ./leave; wait' &
    set +m
    wait_until 30 all_have_started
    kill "-$signal" -- "-$!"
    status=0
    wait $! || status=$?
    expect "the status after SIG$signal" "$status" $((128 + $(kill -l "$signal")))
    # Those that the judge catches are dealt with before it ends.
    [[ $signal == INT || $signal == TERM ]] || wait_until 30 none_is_left
    expect_none_left "after SIG$signal"
done
