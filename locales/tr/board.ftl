board_label = { $cols } çarpı { $rows } karelik alan
