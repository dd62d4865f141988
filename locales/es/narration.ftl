narration_outlasted = Eres la última serpiente viva.
narration_beaten = No fuiste la última serpiente viva.
narration_goal_met = Cumpliste el objetivo.
narration_filled = Llenaste el tablero.
narration_trapped = No tienes por dónde ir.

narration_score = Puntos: { $score }.
narration_length = Largo { $length }.
narration_ahead = Mirando { $heading }, { $obstacle } a { $steps }.
narration_ahead_dark = Mirando { $heading }, oscuridad a { $steps }.
narration_ahead_clear = Mirando { $heading }, libre.
narration_blocked = Bloqueo { $direction }.
narration_no_steering = Sin control.

narration_offset_here = aquí
narration_offset_straight = { $steps } { $direction }
narration_offset_diagonal = { $rows } { $vertical }, { $cols } { $horizontal }

narration_piece = { $title } { $offset }.
narration_piece_with_detail = { $title }, { $offset }.
narration_apple_with_marks = { $title } { $offset }, { $marks }.
narration_piece_facing = { $name } { $direction }
narration_piece_count = { $name } { $count }
narration_other_snake = { $name }: { $offset }, mirando { $heading }, largo { $length }.
