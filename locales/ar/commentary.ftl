seat_you = أنت
seat_player = اللاعب { $number }

rival_name-easy_2 = بندق
rival_name-easy_3 = مومو
rival_name-easy_4 = لولو
rival_name-normal_2 = ركس
rival_name-normal_3 = قمر
rival_name-normal_4 = زيزو
rival_name-hard_2 = ناب
rival_name-hard_3 = عتمة
rival_name-hard_4 = رعد

boss_name-level_8_seat_2 = شموس
boss_name-level_16_seat_2 = رمح
boss_name-level_16_seat_3 = سيف
boss_name-level_24_seat_2 = أورون
boss_name-level_32_seat_2 = ضباب
boss_name-level_40_seat_2 = إلدرا

round_title = الجولة { $round } · الفوز لمن يسبق إلى { $wins }
round_drawn = تعادل!
round_won_by_you = الجولة لك!
round_won = الجولة من نصيب { $name }!
round_last_won_by_you = فزت!
round_last_won = الفوز من نصيب { $name }!

out_hit = { $who }: اصطدام ب{ $piece }.
out_hit_wall = { $who }: اصطدام بالجدار.
out_hit_yourself = اصطدمت بنفسك.
out_you_hit_body = اصطدمت بجسم { $other }.
out_hit_own_body = { $who }: اصطدام بالذيل.
out_hit_you = { $who }: اصطدام بك.
out_hit_body = { $who }: اصطدام بجسم { $other }.

out_met_equal = الطول نفسه!
out_you_were_bigger = ثعبانك كان أكبر!
out_other_was_bigger = ثعبان { $other } كان أكبر!
out_you_had_fire = كانت النار معك!
out_other_had_fire = كانت النار مع { $other }!

out_you = خرجت من الجولة.
out_other = { $name } خارج الجولة.

spoken_round = الجولة { $round }.
spoken_round_get_ready = الجولة { $round }. استعداد!
spoken_round_paused = توقف مؤقت في الجولة { $round }.
spoken_deserted = توقف مؤقت، فلا أحد يوجّه.
spoken_wins_of_seat = { $name }: { $wins }
spoken_steer_for_next_round = تبدأ الجولة التالية عند التوجيه.
