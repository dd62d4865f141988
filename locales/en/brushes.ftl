## The buttons of the editor's palette. The things that can be drawn are named with the pieces.

brush_eraser_label = Eraser
brush_snake_label = Snake { $number }

## What a brush paints, as it stands within a sentence.

brush_floor = floor
brush_snake = snake { $number }

# Spoken when the editor's cursor moves. $contents is what is on the cell, such as "floor".
brush_at_cursor = Row { $row }, column { $column }: { $contents }

## The drawing tools. Their keys are P, L, R, F, G, I and H in every language.

tool_pen = Pen
tool_line = Line
tool_rectangle = Rectangle
# A filled rectangle.
tool_filled = Filled
# It fills an area.
tool_bucket = Bucket
# It takes the brush of what is on a cell.
tool_picker = Pick up
tool_hand = Move the board

## How each stroke is mirrored.

symmetry_none = No mirror
symmetry_left_right = Left–right
symmetry_top_bottom = Top–bottom
symmetry_four_way = Four ways
# The copy is turned by 180 degrees about the middle of the board.
symmetry_half_turn = Half turn
