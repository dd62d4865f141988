brush_eraser_label = रबर
brush_snake_label = साँप { $number }

brush_floor = ज़मीन
brush_snake = साँप { $number }

brush_at_cursor = पंक्ति { $row }, कॉलम { $column }: { $contents }

tool_pen = पेन
tool_line = लाइन
tool_rectangle = आयत
tool_filled = भरा आयत
tool_bucket = बाल्टी
tool_picker = उठाएँ
tool_hand = बोर्ड खिसकाएँ

symmetry_none = आईना नहीं
symmetry_left_right = बाएँ–दाएँ
symmetry_top_bottom = ऊपर–नीचे
symmetry_four_way = चारों ओर
symmetry_half_turn = आधा चक्कर
