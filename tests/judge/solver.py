"""solver.py STYLE SLIP: a solver that keeps sets of lines, and reads n after a prompt."""

import json
import sys

style, slip = sys.argv[1:]
n = int(input("" if style == "json" else "Enter the number of queens: "))
columns, falling, rising, path, found = set(), set(), set(), [], []
grid = [["."] * n for _ in range(n)]


def place(row):
    if row == n - (slip == "base_case_early"):
        board = grid if style == "json" else path
        found.append(board if slip == "snapshot_not_copied" else json.loads(json.dumps(board)))
        return slip == "first_only"
    for col in range(n // 2 if row == 0 and slip == "half_only" else n):
        if col in columns and slip != "no_column_check":
            continue
        if row - col in falling and slip not in ("no_top_left_check", "no_diagonal_checks"):
            continue
        if row + col in rising and slip not in ("no_top_right_check", "no_diagonal_checks"):
            continue
        before = set(columns), set(falling), set(rising)
        columns.add(col), falling.add(row - col), rising.add(row + col)
        grid[row][col] = "Q"
        path.append(col)
        if place(row + 1):
            return True
        path.pop()
        if slip != "no_revert":
            grid[row][col] = "."
        if slip != "no_revert" or style == "json":
            for lines, kept in zip((columns, falling, rising), before):
                lines.intersection_update(kept)
    return False


for _ in range(2 if slip == "state_kept" else 1):
    place(0)
if style == "json":
    print(json.dumps([["".join(row) for row in board] for board in found]))
elif style == "list":
    print(found)
elif style == "count":
    print(len(found))
else:
    for number, board in enumerate(found, 1):
        print(f"Solution {number}:", *(col + 1 for col in board))
    print("Total solutions:", len(found))
