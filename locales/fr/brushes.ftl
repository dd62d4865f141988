brush_eraser_label = Gomme
brush_snake_label = Serpent { $number }

brush_floor = sol
brush_snake = serpent { $number }

brush_at_cursor = Ligne { $row }, colonne { $column } : { $contents }

tool_pen = Crayon
tool_line = Ligne
tool_rectangle = Rectangle
tool_filled = Plein
tool_bucket = Seau
tool_picker = Pipette
tool_hand = Déplacer le plateau

symmetry_none = Sans miroir
symmetry_left_right = Gauche–droite
symmetry_top_bottom = Haut–bas
symmetry_four_way = Quatre côtés
symmetry_half_turn = Demi-tour
