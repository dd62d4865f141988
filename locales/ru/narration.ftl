narration_outlasted = Твоя змейка продержалась дольше всех.
narration_beaten = Твоя змейка не дожила до конца.
narration_goal_met = Цель достигнута.
narration_filled = Всё поле заполнено.
narration_trapped = Ходов больше нет.

narration_score = Счёт { $score }.
narration_length = Длина { $length }.
narration_ahead = Курс { $heading }, { $obstacle } через { $steps }.
narration_ahead_dark = Курс { $heading }, темнота через { $steps }.
narration_ahead_clear = Курс { $heading }, свободно.
narration_blocked = Нельзя { $direction }.
narration_no_steering = Рулить нельзя.

narration_offset_here = здесь
narration_offset_straight = { $steps } { $direction }
narration_offset_diagonal = { $rows } { $vertical }, { $cols } { $horizontal }

narration_piece = { $title } { $offset }.
narration_piece_with_detail = { $title }, { $offset }.
narration_apple_with_marks = { $title } { $offset }, { $marks }.
narration_piece_facing = { $name } { $direction }
narration_piece_count = { $name } { $count }
narration_other_snake = { $name }: { $offset }, курс { $heading }, длина { $length }.
