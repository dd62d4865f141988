narration_outlasted = 你活到了最后。
narration_beaten = 你没能活到最后。
narration_goal_met = 你完成了目标。
narration_filled = 你填满了场地。
narration_trapped = 你无路可走了。

narration_score = { $score }分。
narration_length = 长度{ $length }。
narration_ahead = 朝{ $heading }，前方{ $steps }步有{ $obstacle }。
narration_ahead_dark = 朝{ $heading }，前方{ $steps }步是黑暗。
narration_ahead_clear = 朝{ $heading }，畅通。
narration_blocked = { $direction }边不通。
narration_no_steering = 无法控制。

narration_offset_here = 就在这里
narration_offset_straight = { $direction }{ $steps }格
narration_offset_diagonal = { $vertical }{ $rows }格，{ $horizontal }{ $cols }格

narration_piece = { $title }，{ $offset }。
narration_piece_with_detail = { $title }，{ $offset }。
narration_apple_with_marks = { $title }，{ $offset }，{ $marks }。
narration_piece_facing = { $name }朝{ $direction }
narration_piece_count = { $name }{ $count }
narration_other_snake = { $name }：{ $offset }，朝{ $heading }，长度{ $length }。
