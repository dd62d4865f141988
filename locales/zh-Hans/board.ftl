board_label = 宽{ $cols }格、高{ $rows }格的场地
