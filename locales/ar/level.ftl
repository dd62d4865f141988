level_numbered_title = { $number }. { $title }
level_aim = { $goal }.

level_card_label = المرحلة
level_boss = الزعيم: { $names }.
level_turn_based = خطوة بخطوة
level_turn_based_detail = لا شيء يتحرك قبل حركتك.
level_target_steps =
    { $steps ->
        [zero] خلال { $steps } خطوة
        [one] خلال خطوة واحدة
        [two] خلال خطوتين
        [few] خلال { $steps } خطوات
        [many] خلال { $steps } خطوة
       *[other] خلال { $steps } خطوة
    }
level_target_score = بنتيجة { $score }
level_ghost = الشبح
level_ghost_result =
    { $steps ->
        [zero] { $steps } خطوة، والنتيجة { $score }
        [one] خطوة واحدة، والنتيجة { $score }
        [two] خطوتان، والنتيجة { $score }
        [few] { $steps } خطوات، والنتيجة { $score }
        [many] { $steps } خطوة، والنتيجة { $score }
       *[other] { $steps } خطوة، والنتيجة { $score }
    }

level_undo = تراجع
level_start_over = من البداية
level_map = الخريطة
level_watch_ghost = مشاهدة الشبح
level_edit = تعديل
level_edit_copy = تعديل نسخة
level_go_on = متابعة
level_next = المرحلة التالية
level_skip = تخطّي المرحلة

level_slow_offer = سريعة جدًا؟ يمكنك لعبها أبطأ، بنجمة واحدة.
level_go_slow = لعب أبطأ
level_go_full_speed = السرعة الكاملة
level_target_slow = بهذه السرعة الأبطأ
level_slow_win = لنجوم أكثر، عليك الفوز بالسرعة الكاملة.

level_totals =
    { $steps ->
        [zero] { $steps } خطوة، والنتيجة { $score }.
        [one] خطوة واحدة، والنتيجة { $score }.
        [two] خطوتان، والنتيجة { $score }.
        [few] { $steps } خطوات، والنتيجة { $score }.
        [many] { $steps } خطوة، والنتيجة { $score }.
       *[other] { $steps } خطوة، والنتيجة { $score }.
    }
level_steps_taken =
    { $steps ->
        [zero] { $steps } خطوة.
        [one] خطوة واحدة.
        [two] خطوتان.
        [few] { $steps } خطوات.
        [many] { $steps } خطوة.
       *[other] { $steps } خطوة.
    }
level_stars_earned = النجوم: { $count } من { $total }
level_next_star_steps =
    { $steps ->
        [zero] لنيل { $stars }، عليك الفوز خلال { $steps } خطوة.
        [one] لنيل { $stars }، عليك الفوز خلال خطوة واحدة.
        [two] لنيل { $stars }، عليك الفوز خلال خطوتين.
        [few] لنيل { $stars }، عليك الفوز خلال { $steps } خطوات.
        [many] لنيل { $stars }، عليك الفوز خلال { $steps } خطوة.
       *[other] لنيل { $stars }، عليك الفوز خلال { $steps } خطوة.
    }
level_next_star_score = لنيل { $stars }، عليك الفوز بنتيجة { $score }.
level_all_stars = جمعت كل نجوم هذه المرحلة.
level_practice = لا نجوم ولا رابط في التدريب.
level_ready_to_share = مرحلتك جاهزة للمشاركة.
level_missed_goal = الهدف: { $goal }.
