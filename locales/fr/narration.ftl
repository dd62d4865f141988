narration_outlasted = Tu es le dernier serpent en vie.
narration_beaten = Tu n’étais pas le dernier serpent en vie.
narration_goal_met = Tu as atteint l’objectif.
narration_filled = Tu as rempli le plateau.
narration_trapped = Tu ne peux plus bouger.

narration_score = Score { $score }.
narration_length = Longueur { $length }.
narration_ahead = Tête { $heading }, { $obstacle } à { $steps }.
narration_ahead_dark = Tête { $heading }, noir à { $steps }.
narration_ahead_clear = Tête { $heading }, voie libre.
narration_blocked = Bloqué { $direction }.
narration_no_steering = Sans contrôle.

narration_offset_here = ici
narration_offset_straight = { $steps } { $direction }
narration_offset_diagonal = { $rows } { $vertical }, { $cols } { $horizontal }

narration_piece = { $title } { $offset }.
narration_piece_with_detail = { $title }, { $offset }.
narration_apple_with_marks = { $title } { $offset }, { $marks }.
narration_piece_facing = { $name } { $direction }
narration_piece_count = { $name } { $count }
narration_other_snake = { $name } : { $offset }, tête { $heading }, longueur { $length }.
