board_label = Papan { $cols } kali { $rows } petak
