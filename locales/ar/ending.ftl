ending_won = فزت!
ending_lost = انتهت اللعبة
ending_practice = لا أرقام قياسية في التدريب

ending_splits_label = أوقاتك بجانب أفضل أوقاتك
ending_split_apples =
    { $apples ->
        [zero] { $apples } تفاحة
        [one] تفاحة واحدة
        [two] تفاحتان
        [few] { $apples } تفاحات
        [many] { $apples } تفاحة
       *[other] { $apples } تفاحة
    }
ending_split_tied = الوقت نفسه

ending_leave = خروج
ending_race_best = سباق مع شبحك

ending_try_quest = هيا إلى المغامرة
ending_try_quest_detail = مراحل ونجوم بانتظارك.
ending_try_daily = هيا إلى اللعبة اليومية
ending_try_daily_detail = لعبة واحدة للجميع، تتجدد كل يوم.
ending_try_versus = ما رأيك في مباراة؟
ending_try_versus_detail = ضد منافس أو صديق.
ending_try_twists = ما رأيك في حيلة؟
ending_try_twists_detail =
    { $count ->
        [zero] هناك { $count } طريقة لتغيير اللعبة.
        [one] هناك طريقة واحدة لتغيير اللعبة.
        [two] هناك طريقتان لتغيير اللعبة.
        [few] هناك { $count } طرق لتغيير اللعبة.
        [many] هناك { $count } طريقة لتغيير اللعبة.
       *[other] هناك { $count } طريقة لتغيير اللعبة.
    }
ending_try_mode = ما رأيك في نمط «{ $mode }»؟
ending_try_mode_detail = لم يسبق لك لعب هذا النمط.
ending_try_editor = هيا نرسم مرحلة
ending_try_editor_detail = ثم نرسلها إلى صديق.
