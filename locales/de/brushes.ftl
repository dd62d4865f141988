brush_eraser_label = Radierer
brush_snake_label = Schlange { $number }

brush_floor = Boden
brush_snake = Schlange { $number }

brush_at_cursor = Zeile { $row }, Spalte { $column }: { $contents }

tool_pen = Stift
tool_line = Linie
tool_rectangle = Rechteck
tool_filled = Gefüllt
tool_bucket = Eimer
tool_picker = Pipette
tool_hand = Verschieben

symmetry_none = Kein Spiegel
symmetry_left_right = Links–rechts
symmetry_top_bottom = Oben–unten
symmetry_four_way = Vierfach
symmetry_half_turn = Halb gedreht
