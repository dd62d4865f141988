match_aim = آخر ثعبان يبقى يفوز بالجولة. والمطلوب 3 جولات!
match_skip_round = إلى الجولة التالية

match_rounds_won = جولات الفوز
match_length = الطول

match_missing_keys = يحتاج اللاعب { $number } إلى مفاتيح أخرى.
match_use_free_keys = إعطاء اللاعب { $number } المفاتيح { $keys }
match_reset_keys = استعادة كل المفاتيح

match_ready = الانطلاق بأي اتجاه أو بزر «بدء»
match_deserted = توقف مؤقت، فلا أحد يوجّه
match_steer_for_next_round = تبدأ الجولة التالية عند التوجيه
match_autopilot = الطيار الآلي يلعب. أي توجيه يعيد القيادة إليك
match_replay_caption = إعادة · { $round } · الخطوة { $step } من { $steps }

match_side-anywhere = التوجيه بالسحب
match_side-left = الجهة اليسرى
match_side-right = الجهة اليمنى
match_side-top = الطرف العلوي
match_side-bottom = الطرف السفلي
match_side-top_left = أعلى اليسار
match_side-top_right = أعلى اليمين
match_side-bottom_left = أسفل اليسار
match_side-bottom_right = أسفل اليمين

match_devices_only_player = أو { $keys }، أو أي يد تحكم، أو السحب في أي مكان
match_devices = أو يد التحكم { $gamepad }، أو السحب في جهتك من الشاشة

match_restart_title = بدء مباراة جديدة؟
match_restart_consequence = ستنتهي هذه المباراة.
match_restart_is_loss = ستنتهي هذه المباراة، وتُحسب خسارة.
match_restart_confirm = بدء مباراة جديدة

match_record =
    { $skill ->
        [easy] ضد المنافس السهل: { $record }
       *[normal] ضد المنافس العادي: { $record }
        [hard] ضد المنافس الصعب: { $record }
    }
match_watch_replay = مشاهدة الإعادة
match_change_players = تغيير اللاعبين
