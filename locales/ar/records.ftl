records_games = الألعاب
records_wins = مرات الفوز
records_apples = التفاح
records_steps = الخطوات
records_against_rivals = مباريات ضد المنافسين

records_filter = الألعاب المعروضة
records_filter_all = الكل
records_filter_daily = اليومية
records_filter_levels = المراحل
records_empty = بعد أول لعبة، تظهر نتيجتها هنا.
records_show_more = عرض المزيد

records_best_split =
    { $apples ->
        [zero] أسرع { $apples } تفاحة
        [one] أسرع تفاحة
        [two] أسرع تفاحتين
        [few] أسرع { $apples } تفاحات
        [many] أسرع { $apples } تفاحة
       *[other] أسرع { $apples } تفاحة
    }
records_split =
    { $apples ->
        [zero] { $apples } تفاحة في { $time }
        [one] تفاحة واحدة في { $time }
        [two] تفاحتان في { $time }
        [few] { $apples } تفاحات في { $time }
        [many] { $apples } تفاحة في { $time }
       *[other] { $apples } تفاحة في { $time }
    }
records_latest_run = الأحدث · { $date }
records_replay = الإعادة
records_race = سباق
records_share = مشاركة
records_copy_result = نسخ النتيجة
records_remove = إزالة
records_recent_scores = آخر النتائج
records_chart = النتائج، من الأقدم: { $scores }

records_match_rounds = { $most }–{ $next }
records_match_tied = تعادل، { $most } مقابل { $most }.
records_match_you_lead = التقدم لك، { $most } مقابل { $next }.
records_match_leads = التقدم لصالح { $name }، { $most } مقابل { $next }.
records_match_you_won = فزت بنتيجة { $most } مقابل { $next }.
records_match_won = الفوز من نصيب { $name }، { $most } مقابل { $next }.
records_match_stopped_tied = توقفت بالتعادل، { $most } مقابل { $most }.
records_match_you_led = توقفت والتقدم لك، { $most } مقابل { $next }.
records_match_led = توقفت والتقدم لصالح { $name }، { $most } مقابل { $next }.
records_level_you_won = فزت.
records_level_won = الفوز من نصيب { $name }.
records_match_first_seat =
    { $count ->
        [zero] لم يفز اللاعب الأول بأي جولة.
        [one] فاز اللاعب الأول بجولة واحدة.
        [two] فاز اللاعب الأول بجولتين.
        [few] فاز اللاعب الأول في { $count } جولات.
        [many] فاز اللاعب الأول في { $count } جولة.
       *[other] فاز اللاعب الأول في { $count } جولة.
    }
records_matches =
    { $count ->
        [zero] { $count } مباراة
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }

records_backup_advice = يبقى السجل في هذا المتصفح. يمكنك تصديره لحفظه أو نقله.
records_home_screen_advice = للعبة على شاشتك الرئيسية سجل خاص بها: يمكنك التصدير من إحداهما والاستيراد في الأخرى.
records_export = تصدير
records_import = استيراد
