versus_two_players = لاعبان
versus_two_players_detail = على لوحة مفاتيح أو شاشة واحدة.
versus_two_players_timed = لا «خطوة بخطوة» للاعبَين، لذلك تنطلق الثعابين.
versus_one_rival = منافس واحد
versus_one_rival_detail = أنت ضد الحاسوب.
versus_three_rivals = ثلاثة منافسين
versus_three_rivals_detail = أربعة ثعابين. من يبقى؟
versus_online_detail = إرسال رابط إلى صديق.

versus_share_rules = مشاركة القواعد
versus_size = الحجم
versus_size_small = صغير
versus_size_normal = عادي
versus_size_large = كبير
versus_size_vast = ضخم
versus_size_tall = طويل
versus_speed_default = افتراضية

versus_seats = اللاعبون
versus_seat = اللاعب { $number }
versus_seat_human = إنسان
versus_seat_rival = منافس
versus_seat_empty = لا أحد
versus_seat_keys = مفاتيح اللاعب { $number }
versus_rivals = المنافسون
versus_skill = المهارة
versus_first_gamepad = يد التحكم الأولى
