board_label = Un plateau de { $cols } cases sur { $rows }
