narration_outlasted = ثعبانك آخر من بقي.
narration_beaten = لم يصمد ثعبانك حتى النهاية.
narration_goal_met = حققت الهدف.
narration_filled = ملأت اللوحة.
narration_trapped = لم تبقَ لك أي حركة.

narration_score = النتيجة { $score }.
narration_length = الطول { $length }.
narration_ahead = الاتجاه { $heading }، { $obstacle } بعد { $steps }.
narration_ahead_dark = الاتجاه { $heading }، ظلام بعد { $steps }.
narration_ahead_clear = الاتجاه { $heading }، الطريق خالٍ.
narration_blocked = مسدود { $direction }.
narration_no_steering = لا توجيه.

narration_offset_here = هنا
narration_offset_straight = { $steps } { $direction }
narration_offset_diagonal = { $rows } { $vertical }، { $cols } { $horizontal }

narration_piece = { $title } { $offset }.
narration_piece_with_detail = { $title }، { $offset }.
narration_apple_with_marks = { $title } { $offset }، { $marks }.
narration_piece_facing = { $name } { $direction }
narration_piece_count = { $name } { $count }
narration_other_snake = { $name }: { $offset }، الاتجاه { $heading }، الطول { $length }.
