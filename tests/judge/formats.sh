#!/usr/bin/env bash
# A class is reported in order, and names and output stay text in every format.
set -euo pipefail
# shellcheck source=tests/judge/support.sh
source "$(dirname "$0")/support.sh"

right="echo 1 3 0 2; echo 2 0 3 1"
mkdir class class/__pycache__ folders folders/ann
echo "sleep 0.3; $right" >class/a2
echo "echo 1 3 0 2" >class/a10
echo $'echo "\e[2J<&]]>\xff\xef\xbf\xbf" >&2; exit 3' >class/$'b\e[31m<"&\n\xff'
touch class/.hidden
for name in '=1+1' -x '{n} y' folders/ann/q; do
    echo "$right" >"./$name"
done
each=(--sizes 4 --threads 3 --each class --each '=1+1' --each -x --each '{n} y' -- sh '{file}')

expect "CSV" "$(judge --format csv "${each[@]}")" "name,passed,score,cause,n=4
\"class/a2\",true,1,,correct
\"class/a10\",false,0,first_only,wrong
\"class/b�[31m<\"\"& �\",false,0,,crashed
\"'=1+1\",true,1,,correct
\"'-x\",true,1,,correct
\"{n} y\",true,1,,correct
status 1"

text=$(judge "${each[@]}")
expect_within "the last lines after a crash" "$text" $'status 3, not 0.\n      | �[2J<&]]>�'
expect_within "the tally" "$text" $'4 of 6 passed\nstatus 1'
expect "no escape reaches a terminal" "$(grep -c $'\e' <<<"$text")" 0

expect "JSON" "$(judge --format json "${each[@]}" | head -n 1 | python3 -c '
import json, sys
answer = json.load(sys.stdin)
second = answer["submissions"][1]
print(answer["passed"], second["name"], second["score"], second["cause"]["cells"], *second["runs"][0])')" \
    "False class/a10 0 [[0, 2], [1, 0], [2, 3], [3, 1]] n verdict seconds text"

expect "JUnit" "$(judge --format junit "${each[@]}" | sed '$d' | python3 -c '
import sys, xml.etree.ElementTree as tree
suites = tree.parse(sys.stdin).getroot()
print(*(suite.get("failures") for suite in suites), *(each.get("type") for each in suites.iter("failure")))')" \
    "0 1 1 0 0 0 wrong crashed"

expect_within "a folder of folders" "$(judge --sizes 4 --each folders/ -- sh '{file}/q')" \
    $'folders/ann: passed: 1 of 1 sizes correct\n1 of 1 passed\nstatus 0'
printf '#!/bin/sh\n%s\n' "$right" >program
chmod +x program
expect_within "a file that cannot be started fails alone" \
    "$(judge --sizes 4 --format csv --each class/a2 --each program -- '{file}')" \
    $',crashed\n"program",true,1,,correct\nstatus 1'

# refused WORDS ARGUMENT...
refused() {
    local output
    output=$(judge "${@:2}")
    expect_within "${*:2}" "$output" "$1"
    expect "its status" "${output##*$'\n'}" "status 2"
}
refused "no-such-program: It cannot be started: No such file" -- no-such-program
refused "Give the command" --sizes 4
refused "go together" --each class -- true
refused "go together" -- cat '{file}'
refused "cannot read none" --each none -- cat '{file}'
refused "nothing to judge" --each class/__pycache__ -- cat '{file}'
for sizes in '' 0 8-3 4- -4 4,,5 x 1-65; do
    refused "--sizes must be" --sizes "$sizes" -- true
done
refused "up to 32" --sizes 33 -- true
refused "up to 16" --sizes 17 --expect count -- true
refused "--timeout must be" --timeout nan -- true
refused "--format must be" --format xml -- true
refused "expect must be" --expect most -- true
refused "is not a flag" --size5 -- true
