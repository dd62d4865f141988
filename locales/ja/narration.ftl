narration_outlasted = 最後まで生き残った。
narration_beaten = 最後まで生き残れなかった。
narration_goal_met = 目標達成。
narration_filled = ボードをうめつくした。
narration_trapped = もう動けない。

narration_score = スコア{ $score }。
narration_length = 長さ{ $length }。
narration_ahead = { $heading }向き、{ $steps }歩先に{ $obstacle }。
narration_ahead_dark = { $heading }向き、{ $steps }歩先は暗やみ。
narration_ahead_clear = { $heading }向き、何もなし。
narration_blocked = { $direction }は行き止まり。
narration_no_steering = コントロールできない。

narration_offset_here = ここ
narration_offset_straight = { $direction }に{ $steps }
narration_offset_diagonal = { $vertical }に{ $rows }、{ $horizontal }に{ $cols }

narration_piece = { $title }、{ $offset }。
narration_piece_with_detail = { $title }、{ $offset }。
narration_apple_with_marks = { $title }、{ $offset }、{ $marks }。
narration_piece_facing = { $name }{ $direction }
narration_piece_count = { $name }{ $count }
narration_other_snake = { $name }：{ $offset }、{ $heading }向き、長さ{ $length }。
