narration_outlasted = आखिर में आपका ही साँप बचा।
narration_beaten = आपका साँप आखिर तक नहीं बचा।
narration_goal_met = आपने लक्ष्य पूरा कर लिया।
narration_filled = आपने पूरा बोर्ड भर दिया।
narration_trapped = अब कोई चाल नहीं बची।

narration_score = स्कोर { $score }।
narration_length = लंबाई { $length }।
narration_ahead = मुँह { $heading }, { $steps } कदम पर { $obstacle }।
narration_ahead_dark = मुँह { $heading }, { $steps } कदम पर अँधेरा।
narration_ahead_clear = मुँह { $heading }, रास्ता साफ़।
narration_blocked = { $direction } रास्ता बंद।
narration_no_steering = मुड़ना बंद।

narration_offset_here = यहीं
narration_offset_straight = { $steps } { $direction }
narration_offset_diagonal = { $rows } { $vertical }, { $cols } { $horizontal }

narration_piece = { $title } { $offset }।
narration_piece_with_detail = { $title }, { $offset }।
narration_apple_with_marks = { $title } { $offset }, { $marks }।
narration_piece_facing = { $name } { $direction }
narration_piece_count = { $name } { $count }
narration_other_snake = { $name }: { $offset }, मुँह { $heading }, लंबाई { $length }।
