#!/usr/bin/env bash
# Behind nginx with its default settings, streams arrive as they are made and cuts are seen as cuts.
# With the rules in docs/operations.md, links work under a prefix and /metrics is hidden.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
# shellcheck source=scripts/lib/servers.sh
source "$ROOT/scripts/lib/servers.sh"
need_packages curl

start_server --max-count 24 --time-limit 0
start_nginx "location / { proxy_pass $URL; }"

for query in n=4 n=13 'n=13&limit=1e6'; do
    cmp <(curl -sSf --compressed "$NGINX_URL/solve?$query") <(curl -sSf "$URL/solve?$query")
done

# Neither request could end within the hour, so whatever arrives was sent as it was made.
curl -sN -m 60 -H 'Accept: text/event-stream' -o "$SCRATCH/events" "$NGINX_URL/count?n=24" &
events=$!
wait_until 10 grep -qs 'event: progress' "$SCRATCH/events"
curl -sN -m 60 --limit-rate 5M -o "$SCRATCH/boards" "$NGINX_URL/solve?n=16&limit=1e7" &
boards=$!
wait_until 10 grep -qs '"solutions"' "$SCRATCH/boards"

expect_cut() {
    local status=0
    wait "$1" || status=$?
    [[ $status == 18 || $status == 56 ]] || die "a cut stream ended with curl's status $status"
}

stop_server
expect_cut "$events"
expect_cut "$boards"

rules=$(sed -n '/^    location /,/^    }/p' "$ROOT/docs/operations.md")

# Whatever the rules, a list that ends because the server is killed does not look whole.
for locations in "$rules" 'location /queens/ { proxy_pass http://127.0.0.1:8080; }'; do
    start_server --base-path /queens
    start_nginx "${locations//http:\/\/127.0.0.1:8080/$URL}"
    rm "$SCRATCH/boards"
    curl -sN -m 60 -o "$SCRATCH/boards" "$NGINX_URL/queens/solve?n=28&limit=100000&format=ndjson" &
    boards=$!
    wait_until 10 test -s "$SCRATCH/boards"
    kill -KILL "$SERVER_PID"
    wait "$SERVER_PID" 2>/dev/null || SERVER_PID=''
    expect_cut "$boards"
done

expect_status() {
    local status
    status=$(curl -s --path-as-is -o "$SCRATCH/body" -w '%{http_code}' "${@:3}" "$NGINX_URL$2")
    [[ $status == "$1" ]] || die "$2 gave $status and not $1"
}

# The value of a field in the last answer.
link() {
    grep -oP "\"$1\":\"\\K[^\"]+" "$SCRATCH/body"
}

start_server --base-path /queens --trusted-proxy 127.0.0.1 --log text
for upstream in "$URL" "$URL/"; do # with the slash, nginx strips the prefix
    start_nginx "${rules//http:\/\/127.0.0.1:8080/$upstream}"
    expect_status 200 '/queens/solve?n=8&limit=50'
    expect_status 200 "$(link next)"
    grep -qF '"count":42,"next":null' "$SCRATCH/body"
    expect_status 422 '/queens/solve?n=50'
    expect_status 200 "$(link try)"
    expect_status 200 /queens/openapi.yaml
    grep -qxF '  - url: /queens' "$SCRATCH/body"
    expect_status 200 /queens --location
    expect_status 200 /queens/main.js
    for path in metrics METRICS/ 'metrics?x' queens/metrics /metrics %6detrics x/../metrics; do
        expect_status 404 "/queens/$path"
    done
done

expect_status 200 '/queens/count?n=5' --interface 127.0.0.2 -H 'X-Forwarded-For: 192.0.2.1'
wait_until 10 grep -qF ' 127.0.0.2 GET /count?n=5 ' "$SCRATCH/server.log"
