# shellcheck shell=bash
# What the packaging tests share. Source it; it sets WORK, a folder that is removed on exit.

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../../scripts/lib/common.sh"

WORK=$(mktemp -d)

# A script may redefine this; it runs on exit, before the script's background jobs are ended.
tidy_up() {
    :
}

finish() {
    local job
    tidy_up || true
    for job in $(jobs -pr); do
        kill "$job" 2>/dev/null || true
    done
    wait
    rm -rf "$WORK"
}
trap finish EXIT

# Sets NQUEENS to a program's absolute path: the one that it names already, or a new build.
need_program() {
    if [[ -z ${NQUEENS:-} ]]; then
        need_packages "${BUILD_PACKAGES[@]}"
        configure "$ROOT/build/release" -Dtests=disabled
        quietly ninja -C "$ROOT/build/release" nqueens
        NQUEENS=$ROOT/build/release/nqueens
    fi
    NQUEENS=$(realpath "$NQUEENS")
}

# expect WHAT ACTUAL EXPECTED. A command that crashed prints nothing, so nothing cannot be expected.
expect() {
    [[ -n $3 ]] || die "$1: there is nothing to compare with"
    if [[ $2 != "$3" ]]; then
        [[ $3 == *$'\n'* ]] || die "$1: expected '$3', but got '$2'"
        die "$1: expected (<) and got (>):"$'\n'"$(diff <(echo "$3") <(echo "$2"))"
    fi
    say "ok: $1"
}

# expect_silence WHAT COMMAND...: it succeeds, and prints nothing.
expect_silence() {
    local output status=0
    output=$("${@:2}" 2>&1) || status=$?
    expect "$1" "status $status$output" "status 0"
}

# expect_within WHAT TEXT PART
expect_within() {
    [[ $2 == *"$3"* ]] || die "$1: expected '$3' within '$2'"
    say "ok: $1"
}

# Runs a command that serves, in the background. Sets SERVER, its process, and URL.
# shellcheck disable=SC2034 # for the scripts that source this file
start_server() {
    local log
    log=$(mktemp -p "$WORK")
    "$@" >"$log" 2>&1 </dev/null &
    SERVER=$!
    wait_until 15 is_listening "$SERVER" "$log"
    URL=http://127.0.0.1:$(sed -n 's/^listening on .*:\([0-9]*\).*/\1/p' "$log")
}

get() {
    curl --silent --show-error --fail --noproxy '*' --max-time 60 "$@"
}

expect_solve_4() {
    expect "$1" "$(get "$URL/solve?n=4")" \
        '{"n":4,"solutions":[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]],"count":2,"next":null}'
}

# bootstrap TARGET [MMDEBSTRAP OPTION...]: this machine's release, from its own apt sources.
bootstrap() {
    local target=$1 release
    shift
    need_packages mmdebstrap
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' "Release: $release" | sort -u >"$WORK/sources.list"
    [[ -s $WORK/sources.list ]] || die "apt has no list for $release. Run: apt-get update"
    apt-config dump | sed -nE '/^Acquire::(Check-|https?::Proxy)/p' >"$WORK/apt.conf"
    quietly as_root mmdebstrap --aptopt="$WORK/apt.conf" "$@" "$release" "$target" \
        "$WORK/sources.list"
}
