#!/usr/bin/env bash
# Prometheus's own checker accepts /metrics, and no label comes from a request.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
# shellcheck source=scripts/lib/servers.sh
source "$ROOT/scripts/lib/servers.sh"

need_unpacked promtool "$(apt-cache show promtool >/dev/null 2>&1 && echo promtool || echo prometheus)"

start_server
for path in 'solve?n=4' 'solve?n=0' 'private"path' ''; do
    curl -s -o /dev/null "$URL/$path"
done
curl -sSf "$URL/metrics" >"$SCRATCH/metrics"
promtool check metrics <"$SCRATCH/metrics"
grep -qxF 'nqueens_requests_total{route="unknown",status="404"} 1' "$SCRATCH/metrics"
grep -qxF 'nqueens_request_duration_seconds_count{route="/solve"} 2' "$SCRATCH/metrics"
! grep -q private "$SCRATCH/metrics" || die "a request's path became a label"
