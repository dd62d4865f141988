brush_eraser_label = Borrador
brush_snake_label = Serpiente { $number }

brush_floor = suelo
brush_snake = serpiente { $number }

brush_at_cursor = Fila { $row }, columna { $column }: { $contents }

tool_pen = Lápiz
tool_line = Línea
tool_rectangle = Rectángulo
tool_filled = Relleno
tool_bucket = Balde
tool_picker = Gotero
tool_hand = Mover el tablero

symmetry_none = Sin espejo
symmetry_left_right = Lado a lado
symmetry_top_bottom = Arriba–abajo
symmetry_four_way = Cuatro lados
symmetry_half_turn = Media vuelta
