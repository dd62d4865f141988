narration_outlasted = Hayatta kalan son yılan sensin.
narration_beaten = Hayatta kalan son yılan olamadın.
narration_goal_met = Hedefe ulaştın.
narration_filled = Alanı doldurdun.
narration_trapped = Gidecek yerin kalmadı.

narration_score = Puan { $score }.
narration_length = Uzunluk { $length }.
narration_ahead = Yön { $heading }, { $steps } adımda { $obstacle }.
narration_ahead_dark = Yön { $heading }, { $steps } adımda karanlık.
narration_ahead_clear = Yön { $heading }, yol açık.
narration_blocked = Kapalı: { $direction }.
narration_no_steering = Yön verilemiyor.

narration_offset_here = burada
narration_offset_straight = { $steps } { $direction }
narration_offset_diagonal = { $rows } { $vertical }, { $cols } { $horizontal }

narration_piece = { $title } { $offset }.
narration_piece_with_detail = { $title }, { $offset }.
narration_apple_with_marks = { $title } { $offset }, { $marks }.
narration_piece_facing = { $name } { $direction }
narration_piece_count = { $name } { $count }
narration_other_snake = { $name }: { $offset }, yön { $heading }, uzunluk { $length }.
