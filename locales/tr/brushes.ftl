brush_eraser_label = Silgi
brush_snake_label = Yılan { $number }

brush_floor = zemin
brush_snake = yılan { $number }

brush_at_cursor = Satır { $row }, sütun { $column }: { $contents }

tool_pen = Kalem
tool_line = Çizgi
tool_rectangle = Çerçeve
tool_filled = Dolu kutu
tool_bucket = Kova
tool_picker = Damlalık
tool_hand = Alanı kaydır

symmetry_none = Ayna yok
symmetry_left_right = Sol–sağ
symmetry_top_bottom = Üst–alt
symmetry_four_way = Dört yön
symmetry_half_turn = Yarım dönüş
