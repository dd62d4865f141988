brush_eraser_label = 消しゴム
brush_snake_label = ヘビ{ $number }

brush_floor = ゆか
brush_snake = ヘビ{ $number }

brush_at_cursor = { $row }行目、{ $column }列目：{ $contents }

tool_pen = ペン
tool_line = 直線
tool_rectangle = 四角
tool_filled = ぬり四角
tool_bucket = バケツ
tool_picker = スポイト
tool_hand = ボードを動かす

symmetry_none = ミラーなし
symmetry_left_right = 左右
symmetry_top_bottom = 上下
symmetry_four_way = 上下左右
symmetry_half_turn = 半回転
