feats_title = الإنجازات
feats_done_count = إنجازاتك: { $done } من { $total }
feats_rule = لكل إنجاز جائزة. لا تُحسب الألعاب التي فيها تلميح أو إرجاع أو طيار آلي.
feats_score_rule = لا تُحسب النقاط في المراحل، ولا مع «استرخاء» أو «رفق»، ولا عند جمع «عبور» مع «نار» أو «مغناطيس»، أو «حصاد» مع «مكافأة».
feats_group_start = أولى الخطوات
feats_group_modes = الأنماط
feats_group_twists = الحيل
feats_group_quest = المغامرة
feats_group_daily = اليومية
feats_group_together = منافسون وأصدقاء
feats_progress = { $best } من { $target }
feats_progress_percent = { $best }%
feats_not_yet = ليس بعد
feats_done = تم!
feats_play = لعب
feats_prize = الجائزة: { $item }

feat_title-strawberry = لقمة سريعة
feat_title-frost = كبرنا!
feat_title-storm = ذيل طويل
feat_title-volcano = شهية مفتوحة
feat_title-gold = عملاق
feat_title-melon = كامل العدد
feat_title-neon = نجم الأركيد
feat_title-doughnut = عشاء فاخر
feat_title-glacier = بطل الحلبة
feat_title-orange = صيد في الهواء
feat_title-moss = دليل المتاهة
feat_title-comet = أسرع من البرق
feat_title-candy = مستكشف
feat_title-cinder = ذيل مشتعل
feat_title-tide = صياد
feat_title-knight = افتح يا سمسم
feat_title-newt = خلطة عجيبة
feat_title-pear = أولى النجوم
feat_title-castle = أول زعيم
feat_title-pumpkin = جامع النجوم
feat_title-star = سماء مرصّعة
feat_title-clouds = بطل المغامرة
feat_title-elder = نجم النجوم
feat_title-blossom = أول ميدالية
feat_title-grapes = ها قد عدنا
feat_title-sushi = كل يوم
feat_title-galaxy = ميدالية ذهبية
feat_title-phoenix = بلا توقف
feat_title-dunes = طعم الفوز
feat_title-shadow = بطل الأبطال
feat_title-marsh = معًا أحلى
feat_title-ink = صنع يدي

feat_task_score =
    { $count ->
        [zero] جمع { $count } نقطة في لعبة يمكن خسارتها.
        [one] جمع نقطة واحدة في لعبة يمكن خسارتها.
        [two] جمع نقطتين في لعبة يمكن خسارتها.
        [few] جمع { $count } نقاط في لعبة يمكن خسارتها.
        [many] جمع { $count } نقطة في لعبة يمكن خسارتها.
       *[other] جمع { $count } نقطة في لعبة يمكن خسارتها.
    }
feat_task_filled = ملء لوحة كاملة بتنينك. تكفي لوحة صغيرة.
feat_task_arcade =
    { $count ->
        [zero] جمع { $count } نقطة في نمط «أركيد».
        [one] جمع نقطة واحدة في نمط «أركيد».
        [two] جمع نقطتين في نمط «أركيد».
        [few] جمع { $count } نقاط في نمط «أركيد».
        [many] جمع { $count } نقطة في نمط «أركيد».
       *[other] جمع { $count } نقطة في نمط «أركيد».
    }
feat_task_feast =
    { $count ->
        [zero] جمع { $count } نقطة في نمط «وليمة».
        [one] جمع نقطة واحدة في نمط «وليمة».
        [two] جمع نقطتين في نمط «وليمة».
        [few] جمع { $count } نقاط في نمط «وليمة».
        [many] جمع { $count } نقطة في نمط «وليمة».
       *[other] جمع { $count } نقطة في نمط «وليمة».
    }
feat_task_arena =
    { $count ->
        [zero] جمع { $count } نقطة في نمط «حلبة».
        [one] جمع نقطة واحدة في نمط «حلبة».
        [two] جمع نقطتين في نمط «حلبة».
        [few] جمع { $count } نقاط في نمط «حلبة».
        [many] جمع { $count } نقطة في نمط «حلبة».
       *[other] جمع { $count } نقطة في نمط «حلبة».
    }
feat_task_chase =
    { $count ->
        [zero] جمع { $count } نقطة في نمط «مطاردة».
        [one] جمع نقطة واحدة في نمط «مطاردة».
        [two] جمع نقطتين في نمط «مطاردة».
        [few] جمع { $count } نقاط في نمط «مطاردة».
        [many] جمع { $count } نقطة في نمط «مطاردة».
       *[other] جمع { $count } نقطة في نمط «مطاردة».
    }
feat_task_maze =
    { $count ->
        [zero] جمع { $count } نقطة في متاهة.
        [one] جمع نقطة واحدة في متاهة.
        [two] جمع نقطتين في متاهة.
        [few] جمع { $count } نقاط في متاهة.
        [many] جمع { $count } نقطة في متاهة.
       *[other] جمع { $count } نقطة في متاهة.
    }
feat_task_blaze =
    { $count ->
        [zero] جمع { $count } نقطة بسرعة «صاروخية».
        [one] جمع نقطة واحدة بسرعة «صاروخية».
        [two] جمع نقطتين بسرعة «صاروخية».
        [few] جمع { $count } نقاط بسرعة «صاروخية».
        [many] جمع { $count } نقطة بسرعة «صاروخية».
       *[other] جمع { $count } نقطة بسرعة «صاروخية».
    }
feat_task_mix =
    { $count ->
        [zero] جمع { $count } نقطة بثلاث حيل معًا.
        [one] جمع نقطة واحدة بثلاث حيل معًا.
        [two] جمع نقطتين بثلاث حيل معًا.
        [few] جمع { $count } نقاط بثلاث حيل معًا.
        [many] جمع { $count } نقطة بثلاث حيل معًا.
       *[other] جمع { $count } نقطة بثلاث حيل معًا.
    }
feat_task_twists =
    { $count ->
        [zero] تجربة { $count } حيلة، وأكل تفاحة في كل منها.
        [one] تجربة حيلة واحدة، وأكل تفاحة فيها.
        [two] تجربة حيلتين، وأكل تفاحة في كل منهما.
        [few] تجربة { $count } حيل، وأكل تفاحة في كل منها.
        [many] تجربة { $count } حيلة، وأكل تفاحة في كل منها.
       *[other] تجربة { $count } حيلة، وأكل تفاحة في كل منها.
    }
feat_task_burnt = أكل فلفل حار في حيلة «نار»، ثم اختراق ذيلك باللهب.
feat_task_creatures =
    { $count ->
        [zero] صيد { $count } مخلوق في لعبة واحدة بحيلة «مكافأة».
        [one] صيد مخلوق واحد في لعبة واحدة بحيلة «مكافأة».
        [two] صيد مخلوقين في لعبة واحدة بحيلة «مكافأة».
        [few] صيد { $count } مخلوقات في لعبة واحدة بحيلة «مكافأة».
        [many] صيد { $count } مخلوقًا في لعبة واحدة بحيلة «مكافأة».
       *[other] صيد { $count } مخلوق في لعبة واحدة بحيلة «مكافأة».
    }
feat_task_locks =
    { $count ->
        [zero] فتح { $count } قفل في لعبة واحدة.
        [one] فتح قفل واحد في لعبة واحدة.
        [two] فتح قفلين في لعبة واحدة.
        [few] فتح { $count } أقفال في لعبة واحدة.
        [many] فتح { $count } قفلًا في لعبة واحدة.
       *[other] فتح { $count } قفل في لعبة واحدة.
    }
feat_task_stars =
    { $count ->
        [zero] جمع { $count } نجمة في المغامرة.
        [one] جمع نجمة واحدة في المغامرة.
        [two] جمع نجمتين في المغامرة.
        [few] جمع { $count } نجوم في المغامرة.
        [many] جمع { $count } نجمة في المغامرة.
       *[other] جمع { $count } نجمة في المغامرة.
    }
feat_task_bosses =
    { $count ->
        [zero] هزيمة زعماء العوالم الـ{ $count } كلها.
        [one] هزيمة الزعيم في نهاية أحد العوالم.
        [two] هزيمة زعيمَي عالمين.
        [few] هزيمة زعماء العوالم الـ{ $count } كلها.
        [many] هزيمة زعماء العوالم الـ{ $count } كلها.
       *[other] هزيمة زعماء العوالم الـ{ $count } كلها.
    }
feat_task_any_medal = الفوز بميدالية في لعبة يومية.
feat_task_gold_medal = الفوز بالذهبية في لعبة يومية.
feat_task_streak =
    { $count ->
        [zero] سلسلة من { $count } يوم في اللعبة اليومية.
        [one] سلسلة من يوم واحد في اللعبة اليومية.
        [two] سلسلة من يومين في اللعبة اليومية.
        [few] سلسلة من { $count } أيام في اللعبة اليومية.
        [many] سلسلة من { $count } يومًا في اللعبة اليومية.
       *[other] سلسلة من { $count } يوم في اللعبة اليومية.
    }
feat_task_rival = الفوز بمباراة ضد منافس.
feat_task_hard_rival = الفوز بمباراة ضد منافس صعب.
feat_task_friend = لعب مباراة كاملة مع صديق.
feat_task_drawn = الفوز في مرحلة من رسمك أو من رسم صديق.

prize_title_dragon = تنين جديد!
prize_title_food = طعام جديد!
prize_title_world = عالم جديد!
prize_title_look = مظهر جديد!
prize_more =
    { $count ->
        [zero] وفي الخزانة { $count } جائزة أخرى.
        [one] وفي الخزانة جائزة أخرى.
        [two] وفي الخزانة جائزتان أخريان.
        [few] وفي الخزانة { $count } جوائز أخرى.
        [many] وفي الخزانة { $count } جائزة أخرى.
       *[other] وفي الخزانة { $count } جائزة أخرى.
    }
prize_wear = استخدام
prize_worn = تم التغيير!
