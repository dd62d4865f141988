narration_outlasted = Kamu ular terakhir yang bertahan.
narration_beaten = Kamu tidak bertahan sampai akhir.
narration_goal_met = Tujuan tercapai.
narration_filled = Kamu memenuhi papan.
narration_trapped = Kamu tidak bisa bergerak lagi.

narration_score = Skor { $score }.
narration_length = Panjang { $length }.
narration_ahead = Hadap { $heading }, { $obstacle } { $steps } langkah lagi.
narration_ahead_dark = Hadap { $heading }, gelap { $steps } langkah lagi.
narration_ahead_clear = Hadap { $heading }, aman.
narration_blocked = Terhalang di { $direction }.
narration_no_steering = Tidak bisa menyetir.

narration_offset_here = di sini
narration_offset_straight = { $steps } ke { $direction }
narration_offset_diagonal = { $rows } ke { $vertical }, { $cols } ke { $horizontal }

narration_piece = { $title } { $offset }.
narration_piece_with_detail = { $title }, { $offset }.
narration_apple_with_marks = { $title } { $offset }, { $marks }.
narration_piece_facing = { $name } { $direction }
narration_piece_count = { $name } { $count }
narration_other_snake = { $name }: { $offset }, hadap { $heading }, panjang { $length }.
