#!/usr/bin/env bash
# The man page and the completion name every command and flag that --help shows, and no others.
set -euo pipefail
# shellcheck source=tests/ship/lib/support.sh
source "$(dirname "$0")/lib/support.sh"

need_packages mandoc
need_program
# shellcheck source=share/nqueens.bash
source "$ROOT/share/nqueens.bash"
page=$ROOT/share/nqueens.1.in

# offers WORD...: what completion offers for the last word.
offers() {
    local COMP_WORDS=("$NQUEENS" "$@") COMP_CWORD=$# COMPREPLY=()
    _nqueens "$NQUEENS" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
    printf '%s\n' "${COMPREPLY[@]}" | sort
}

flags_in() {
    grep -oE -- '--[a-z][a-z_-]*' | sort -u
}

commands=$("$NQUEENS" --help | awk '/^Commands:/ { on = 1; next } !NF { on = 0 } on { print $1 }' | sort)
expect_within "--help lists commands" "$commands" solve
expect "completion of commands" "$(offers '' | grep -v '^-')" "$commands"
expect "the man page's commands" \
    "$(sed -n '/^.SH COMMANDS/,/^.SH OPTIONS/{/^.TP/{n;s/^.B //p}}' "$page" | sort)" "$commands"

"$NQUEENS" --help >"$WORK/help"
for command in $commands; do
    "$NQUEENS" "$command" --help | awk '$1 ~ /^--/ { print $1 }' | sort >"$WORK/flags"
    expect "completion of $command's flags" "$(offers "$command" --)" "$(<"$WORK/flags")"
    cat "$WORK/flags" >>"$WORK/help"
done
expect "the man page's flags" "$(sed 's/\\-/-/g' "$page" | flags_in)" "$(flags_in <"$WORK/help")"
expect_silence "the man page is well formed" mandoc -T lint -W error "$page"

expect "completion of keywords" "$(offers solve --format '' | xargs)" "json ndjson text"
expect "completion of keywords after =" "$(offers solve --solver = f)" fast
expect_silence "no flag in place of a value" offers solve --limit ''
expect "a flag after one without a value" "$(offers solve --unique --li)" --limit
