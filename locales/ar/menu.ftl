menu_play = لعب
menu_leave_race = ترك السباق
menu_race_against = سباق ضد نتيجة { $score }
menu_top_score = أفضل نتيجة { $score }
menu_watch = مشاهدة

menu_modes = الأنماط
menu_classic_summary = أكل ونمو بلا اصطدام
menu_arcade_summary = أسرع فأسرع
menu_feast_summary = لوحة ضخمة وتفاح كبير
menu_arena_summary = ثعبان طويل ثلاثي الأبعاد
menu_chase_summary = للتفاح أجنحة

menu_unfinished = ألعاب لم تكتمل
menu_show_more = عرض المزيد ({ $count })
menu_unfinished_race = سباق
menu_unfinished_practice = تدريب
menu_continue = متابعة
menu_discard = ترك
