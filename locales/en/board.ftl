## The flat board.

# What a screen reader calls the board. $cols is its width and $rows its height, each at least 5.
board_label = A board of { $cols } by { $rows } cells
