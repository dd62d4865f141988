narration_outlasted = Du bist als letzte Schlange übrig.
narration_beaten = Du warst nicht die letzte Schlange im Spiel.
narration_goal_met = Du hast das Ziel erreicht.
narration_filled = Du hast das Spielfeld gefüllt.
narration_trapped = Du kannst nirgends mehr hin.

narration_score = Punkte { $score }.
narration_length = Länge { $length }.
narration_ahead = Nach { $heading }, { $obstacle } in { $steps }.
narration_ahead_dark = Nach { $heading }, dunkel in { $steps }.
narration_ahead_clear = Nach { $heading }, frei.
narration_blocked = Blockiert: { $direction }.
narration_no_steering = Lenken geht nicht.

narration_offset_here = hier
narration_offset_straight = { $steps } { $direction }
narration_offset_diagonal = { $rows } { $vertical }, { $cols } { $horizontal }

narration_piece = { $title } { $offset }.
narration_piece_with_detail = { $title }, { $offset }.
narration_apple_with_marks = { $title } { $offset }, { $marks }.
narration_piece_facing = { $name } { $direction }
narration_piece_count = { $name } { $count }
narration_other_snake = { $name }: { $offset }, nach { $heading }, Länge { $length }.
