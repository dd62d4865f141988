board_label = Ein Spielfeld mit { $cols } mal { $rows } Feldern
