#!/usr/bin/env bash
# The examples in the docs run: in a `console` block, each "$ " line must print the lines below it.
# Links between the docs lead somewhere.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
# shellcheck source=scripts/lib/servers.sh
source "$ROOT/scripts/lib/servers.sh"

need_packages jq python3
start_server
PATH=$(dirname "$NQUEENS"):$PATH
mkdir "$SCRATCH/docs" && cp -r "$ROOT/docs/examples" "$SCRATCH/docs"
examples=0 faults=0

fault() {
    say "${1#"$ROOT/"}: $2"
    faults=$((faults + 1))
}

check_example() {
    [[ -n $command ]] || return 0
    local line=${command//localhost:8080/${URL#http://}} output status=0
    output=$(cd "$SCRATCH" && bash -o pipefail -c "curl() { command curl -s \"\$@\"; }; ${line//scripts\/run/nqueens}" 2>&1 </dev/null) || status=$?
    ((status <= 2 || status == 128 + 13)) || fault "$1" "'$command' ended with status $status"
    [[ $output == "$(printf %s "$expected")" ]] || fault "$1" "'$command' printed"$'\n'"$output"
    examples=$((examples + 1)) command='' expected=''
}

# shellcheck disable=SC2016 # the backticks are Markdown's
for page in "$ROOT"/README.md "$ROOT"/docs/*.md; do
    command='' expected=''
    while IFS= read -r line; do
        case $line in
        '```'*) check_example "$page" ;;
        '$ '*) check_example "$page" && command=${line#'$ '} ;;
        *) expected+=$line$'\n' ;;
        esac
    done < <(sed -nE '/^`{3}console$/,/^`{3}$/p' "$page")

    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || fault "$page" "it links to $link, which is not there"
    done < <(grep -oP '\]\(\K(?!https?:)[^)#]+' "$page")
done
((faults == 0)) || die "$faults examples or links are wrong"
((examples >= 10)) || die "only $examples examples were found"
