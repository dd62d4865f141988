daily_name = اليومية رقم { $number }
daily_next_game = اللعبة التالية بعد { $hours } س و{ $minutes } د
daily_reminder = 🔥 { $streak } · لعبة اليوم بانتظارك

daily_medals = الميداليات
daily_medal_bronze = البرونزية
daily_medal_silver = الفضية
daily_medal_gold = الذهبية
daily_medal_target_label = { $medal } عند
daily_medal_won_label = { $medal }، فزت بها عند

daily_try =
    { $number ->
        [1] المحاولة الأولى
       *[other] المحاولة { $number }
    }
daily_later_try = محاولة لاحقة
daily_will_be_result = هذه ستكون نتيجتك
daily_is_result = هذه هي نتيجتك
daily_result =
    { $number ->
        [1] نتيجة محاولتك الأولى { $score }
       *[other] نتيجتك { $score }، من المحاولة { $number }
    }
daily_your_result = نتيجتك
daily_result_unfinished = لم تنتهِ بعد
daily_first_try_rule = محاولتك الأولى هي نتيجتك. ويمكنك الفوز بميدالية في أي محاولة.

daily_streak_to_start = لعبة واحدة اليوم بلا مساعدة تبدأ سلسلتك
daily_streak_at_stake =
    { $days ->
        [zero] عليك اللعب اليوم بلا مساعدة، لتستمر سلسلتك التي بلغت { $days } يوم
        [one] عليك اللعب اليوم بلا مساعدة، لتستمر سلسلتك التي بلغت يومًا واحدًا
        [two] عليك اللعب اليوم بلا مساعدة، لتستمر سلسلتك التي بلغت يومين
        [few] عليك اللعب اليوم بلا مساعدة، لتستمر سلسلتك التي بلغت { $days } أيام
        [many] عليك اللعب اليوم بلا مساعدة، لتستمر سلسلتك التي بلغت { $days } يومًا
       *[other] عليك اللعب اليوم بلا مساعدة، لتستمر سلسلتك التي بلغت { $days } يوم
    }
daily_streak =
    { $days ->
        [zero] 🔥 السلسلة: { $days } يوم
        [one] 🔥 السلسلة: يوم واحد
        [two] 🔥 السلسلة: يومان
        [few] 🔥 السلسلة: { $days } أيام
        [many] 🔥 السلسلة: { $days } يومًا
       *[other] 🔥 السلسلة: { $days } يوم
    }

daily_spare_days =
    { $count ->
        [0] لا أيام احتياطية
        [zero] ❤️ { $count } يوم احتياطي
        [one] ❤️ يوم احتياطي واحد
        [two] ❤️ يومان احتياطيان
        [few] ❤️ { $count } أيام احتياطية
        [many] ❤️ { $count } يومًا احتياطيًا
       *[other] ❤️ { $count } يوم احتياطي
    }
daily_spare_rule = إذا فاتك يوم، فاليوم الاحتياطي ينقذ سلسلتك.
daily_spare_used = يوم احتياطي أنقذ سلسلتك!
daily_spare_earned = ربحت يومًا احتياطيًا!
daily_spare_next =
    { $days ->
        [zero] لك يوم احتياطي بعد { $days } يوم آخر من اللعب.
        [one] لك يوم احتياطي بعد يوم آخر من اللعب.
        [two] لك يوم احتياطي بعد يومين آخرين من اللعب.
        [few] لك يوم احتياطي بعد { $days } أيام أخرى من اللعب.
        [many] لك يوم احتياطي بعد { $days } يومًا آخر من اللعب.
       *[other] لك يوم احتياطي بعد { $days } يوم آخر من اللعب.
    }
daily_spare_full = لا يمكنك جمع أيام احتياطية أكثر.

daily_today = اليوم
daily_play_today = إلى لعبة اليوم
daily_best = أفضل نتيجة لك اليوم: { $score }
daily_calendar = التقويم
daily_earlier_game = لعبة يومية سابقة
daily_open_earlier_game = فتح
daily_earlier_month = الشهر السابق
daily_later_month = الشهر التالي
daily_legend_kept = لُعبت في يومها
daily_legend_spared = أنقذها يوم احتياطي
daily_calendar_note = يمكنك لعب أي يوم للفوز بميدالياته. لكن لعبة اليوم وحدها تزيد السلسلة.

daily_monday = اثنين
daily_tuesday = ثلاثاء
daily_wednesday = أربعاء
daily_thursday = خميس
daily_friday = جمعة
daily_saturday = سبت
daily_sunday = أحد

daily_month =
    { $month ->
        [1] يناير { $year }
        [2] فبراير { $year }
        [3] مارس { $year }
        [4] أبريل { $year }
        [5] مايو { $year }
        [6] يونيو { $year }
        [7] يوليو { $year }
        [8] أغسطس { $year }
        [9] سبتمبر { $year }
        [10] أكتوبر { $year }
        [11] نوفمبر { $year }
       *[12] ديسمبر { $year }
    }

daily_day =
    { $month ->
        [1] { $day } يناير
        [2] { $day } فبراير
        [3] { $day } مارس
        [4] { $day } أبريل
        [5] { $day } مايو
        [6] { $day } يونيو
        [7] { $day } يوليو
        [8] { $day } أغسطس
        [9] { $day } سبتمبر
        [10] { $day } أكتوبر
        [11] { $day } نوفمبر
       *[12] { $day } ديسمبر
    }
daily_day_score = النتيجة { $score }
daily_day_kept = لُعبت في يومها
daily_day_spared = أنقذها يوم احتياطي
