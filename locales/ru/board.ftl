board_label =
    { $rows ->
        [one] Поле { $cols } на { $rows } клетку
        [few] Поле { $cols } на { $rows } клетки
       *[many] Поле { $cols } на { $rows } клеток
    }
