#!/usr/bin/env bash
# Real solvers in C and Python get their own cause at the default sizes, and right ones pass.
set -euo pipefail
# shellcheck source=tests/judge/support.sh
source "$(dirname "$0")/support.sh"

passed=true,1,,correct,correct,correct,correct,correct,correct
python=(python3 -S "$ROOT/tests/judge/solver.py")

while read -r slip code; do
    for order in rows columns; do
        result=$(row -- "$SOLVER" "$slip" "$order" '{n}')
        if [[ $code ]]; then
            expect "C, by $order, $slip" "$(cut -d, -f1,3 <<<"$result")" "false,$code"
        else
            expect "C, by $order, right" "$result" "$passed"
        fi
    done
done < <("$SOLVER")

for style in json list titles; do
    expect "Python, $style, right" "$(row -- "${python[@]}" "$style" right)" "$passed"
    for code in no_column_check no_top_left_check no_top_right_check no_diagonal_checks \
        base_case_early no_revert snapshot_not_copied first_only half_only state_kept; do
        # Titles with nothing after them are no boards.
        [[ "$style $code" != 'titles snapshot_not_copied' ]] || continue
        expect "Python, $style, $code" \
            "$(row --sizes 3-6 -- "${python[@]}" "$style" "$code" | cut -d, -f1,3)" "false,$code"
    done
done

expect "a count" "$(row --expect count -- "${python[@]}" count right)" "$passed"
expect "a wrong count" "$(row --expect count --sizes 3-5 -- "${python[@]}" count half_only)" \
    false,0.3333,,correct,wrong,wrong
expect "one board" "$(row --expect one -- "$SOLVER" first columns '{n}')" "$passed"
expect "strict" "$(row --strict --sizes 4 -- "${python[@]}" json right)" true,1,,correct
expect_within "not strict" "$(row --strict --sizes 4 -- "$SOLVER" right rows 4)" false,0,,
expect "one size for all" "$(row --sizes 4-6 -- "$SOLVER" right rows 4)" \
    false,0.3333,,correct,wrong,wrong
expect "empty lists alone name no cause" "$(row --sizes 1,4,6 -- "$SOLVER" revert rows '{n}')" \
    false,0.3333,,correct,wrong,wrong
# shellcheck disable=SC2016 # for the inner shell
expect "a cause must fit every size" \
    "$(row --sizes 6,7 -- sh -c '[ $1 = 6 ] && slip=left; $0 ${slip:-right} rows $1' "$SOLVER" '{n}')" \
    false,0.5,,wrong,correct
