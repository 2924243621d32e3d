"""The classic solver, as a student might write it. Reads n, and prints every solution."""


def is_valid(board: list[list[str]], row: int, col: int) -> bool:
    for up in range(1, row + 1):
        if board[row - up][col] == "Q":
            return False
        if col - up >= 0 and board[row - up][col - up] == "Q":
            return False
        if col + up < len(board) and board[row - up][col + up] == "Q":
            return False
    return True


def place(board: list[list[str]], row: int) -> None:
    if row == len(board):
        print("\n".join(" ".join(cells) for cells in board), end="\n\n")
        return
    for col in range(len(board)):
        if is_valid(board, row, col):
            board[row][col] = "Q"
            place(board, row + 1)
            board[row][col] = "."


n = int(input())
place([["."] * n for _ in range(n)], 0)
