brush_eraser_label = Borracha
brush_snake_label = Cobra { $number }

brush_floor = chão
brush_snake = cobra { $number }

brush_at_cursor = Linha { $row }, coluna { $column }: { $contents }

tool_pen = Lápis
tool_line = Linha
tool_rectangle = Retângulo
tool_filled = Cheio
tool_bucket = Balde
tool_picker = Conta-gotas
tool_hand = Mover o tabuleiro

symmetry_none = Sem espelho
symmetry_left_right = Lado a lado
symmetry_top_bottom = Cima–baixo
symmetry_four_way = Quatro lados
symmetry_half_turn = Meia-volta
