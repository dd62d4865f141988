narration_outlasted = Você é a última cobra viva.
narration_beaten = Você não foi a última cobra viva.
narration_goal_met = Você cumpriu o objetivo.
narration_filled = Você encheu o tabuleiro.
narration_trapped = Você não tem para onde ir.

narration_score = Pontos: { $score }.
narration_length = Tamanho { $length }.
narration_ahead = Olhando { $heading }, { $obstacle } em { $steps }.
narration_ahead_dark = Olhando { $heading }, escuro em { $steps }.
narration_ahead_clear = Olhando { $heading }, livre.
narration_blocked = Bloqueado { $direction }.
narration_no_steering = Sem controle.

narration_offset_here = aqui
narration_offset_straight = { $steps } { $direction }
narration_offset_diagonal = { $rows } { $vertical }, { $cols } { $horizontal }

narration_piece = { $title } { $offset }.
narration_piece_with_detail = { $title }, { $offset }.
narration_apple_with_marks = { $title } { $offset }, { $marks }.
narration_piece_facing = { $name } { $direction }
narration_piece_count = { $name } { $count }
narration_other_snake = { $name }: { $offset }, olhando { $heading }, tamanho { $length }.
