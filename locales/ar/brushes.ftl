brush_eraser_label = ممحاة
brush_snake_label = الثعبان { $number }

brush_floor = أرض
brush_snake = الثعبان { $number }

brush_at_cursor = الصف { $row }، العمود { $column }: { $contents }

tool_pen = قلم
tool_line = خط
tool_rectangle = مستطيل
tool_filled = مستطيل ممتلئ
tool_bucket = دلو
tool_picker = التقاط
tool_hand = تحريك اللوحة

symmetry_none = بلا مرآة
symmetry_left_right = يمين–يسار
symmetry_top_bottom = أعلى–أسفل
symmetry_four_way = أربع جهات
symmetry_half_turn = نصف دورة
