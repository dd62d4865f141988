board_label = 横{ $cols }マス、たて{ $rows }マスのボード
