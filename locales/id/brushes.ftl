brush_eraser_label = Penghapus
brush_snake_label = Ular { $number }

brush_floor = lantai
brush_snake = ular { $number }

brush_at_cursor = Baris { $row }, kolom { $column }: { $contents }

tool_pen = Pena
tool_line = Garis
tool_rectangle = Kotak
tool_filled = Kotak isi
tool_bucket = Ember
tool_picker = Pipet
tool_hand = Geser papan

symmetry_none = Tanpa cermin
symmetry_left_right = Kiri–kanan
symmetry_top_bottom = Atas–bawah
symmetry_four_way = Empat arah
symmetry_half_turn = Putar 180°
