board_label = Um tabuleiro de { $cols } por { $rows } casas
