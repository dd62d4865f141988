board_label = Un tablero de { $cols } por { $rows } casillas
