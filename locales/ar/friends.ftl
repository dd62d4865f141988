friends_name = اسمك
friends_name_advice = إذا كتبت اسمًا مستعارًا، ظهر في روابطك.
friends_name_saved = ستحمل الروابط الجديدة اسم { $name }.
friends_name_share_again = عند المشاركة مرة أخرى، سيحمل الرابط اسم { $name }.

friends_ghost = وصلك تحدٍّ من { $name }!

friends_title = الأصدقاء
friends_how = عند فتح رابط صديق للعبة يومية، تظهر نتيجته هنا بجانب محاولتك الأولى.
friends_older_game = { $game } (قواعد قديمة)
friends_count =
    { $count ->
        [zero] { $count } صديق
        [one] صديق واحد
        [two] صديقان
        [few] { $count } أصدقاء
        [many] { $count } صديقًا
       *[other] { $count } صديق
    }
friends_you = أنت
friends_nameless = صديق
friends_unplayable = تالفة
friends_race = سباق
friends_remove = إزالة { $name }
friends_too_long = هذه اللعبة أطول من أن تدخل جدول أصدقائك.

friends_remove_title = إزالة هذه النتيجة؟
friends_remove_consequence = ستُزال نتيجة { $name } من هذا الجدول. وتعود عند فتح الرابط مرة أخرى.
friends_remove_confirm = إزالة
