brush_eraser_label = 橡皮
brush_snake_label = { $number }号蛇

brush_floor = 空地
brush_snake = { $number }号蛇

brush_at_cursor = 第{ $row }行，第{ $column }列：{ $contents }

tool_pen = 铅笔
tool_line = 直线
tool_rectangle = 方框
tool_filled = 实心方框
tool_bucket = 油漆桶
tool_picker = 吸管
tool_hand = 移动场地

symmetry_none = 不对称
symmetry_left_right = 左右对称
symmetry_top_bottom = 上下对称
symmetry_four_way = 四向对称
symmetry_half_turn = 旋转半圈
