brush_eraser_label = Ластик
brush_snake_label = Змейка { $number }

brush_floor = пол
brush_snake = змейка { $number }

brush_at_cursor = Строка { $row }, столбец { $column }: { $contents }

tool_pen = Карандаш
tool_line = Линия
tool_rectangle = Рамка
tool_filled = С заливкой
tool_bucket = Заливка
tool_picker = Пипетка
tool_hand = Двигать поле

symmetry_none = Без зеркала
symmetry_left_right = Лево–право
symmetry_top_bottom = Верх–низ
symmetry_four_way = На 4 стороны
symmetry_half_turn = Пол-оборота
