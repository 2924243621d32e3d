#!/usr/bin/env bash
# /solve with gzip against plain, to a client that does not unpack; its memory; and the time for
# Chromium to fetch and parse n=13. Each request goes to a fresh server.
set -euo pipefail
# shellcheck source=tests/bench/measure.sh
source "$(dirname "$0")/measure.sh"

gzip=(-H 'Accept-Encoding: gzip')

# fresh_download TARGET [CURL OPTION...]: sets `took` and `size`.
fresh_download() {
    start_server
    curl -sSf -o /dev/null -w '%{time_total} %{size_download}\n' "${@:2}" "$URL$1" >"$SCRATCH/out"
    read -r took size <"$SCRATCH/out"
}

compare() {
    local target="/solve?$1" plain=() packed=() took size plain_size a b
    start_server
    [[ $(curl -sSf --compressed "$URL$target" | cksum) == "$(curl -sSf "$URL$target" | cksum)" ]] ||
        die "$target unpacks to other bytes"
    for ((round = 0; round < $2; round++)); do
        fresh_download "$target"
        plain+=("$took") plain_size=$size
        fresh_download "$target" "${gzip[@]}"
        packed+=("$took")
    done
    a=$(median "${packed[@]}") b=$(median "${plain[@]}")
    printf '%-38s %7.3f %7.1f %7.3f %7.1f %7.2f\n' "$1" "$b" "${plain_size}e-6" "$a" "${size}e-6" \
        "$(calculate "$a / $b")"
}

printf '%-38s %7s %7s %7s %7s %7s\n' '' 'plain s' MB 'gzip s' MB ratio
compare n=15 21
for style in format=ndjson format=text notation=columns{,'&format=ndjson','&format=text'}; do
    compare "n=15&$style" 7
done
compare 'n=20&limit=1e5' 7
echo "The target for n=15 is a ratio of at most 2, and the goal is less than 1."

start_server --cache-mb 0
whole=$(download "$URL/solve?n=16" "${gzip[@]}")
fast=$(peak_megabytes)
start_server --cache-mb 0
curl -s -o /dev/null "${gzip[@]}" --limit-rate 2M --max-time 5 "$URL/solve?n=16" || true
printf 'n=16 with gzip: %.2f s; peak %d MB, and %d MB for a slow client (target at most 64)\n' \
    "$whole" "$fast" "$(peak_megabytes)"
stop_server

need_node_modules
need_chromium
node "$ROOT/tests/bench/gzip.js"
