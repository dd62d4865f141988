home_ways = طرق أخرى للعب
home_quest = المغامرة
home_quest_line =
    { $stars ->
        [0] 40 مرحلة، 5 عوالم
       *[other] لديك { $stars } ★
    }
home_daily = اليومية
home_daily_line =
    { $streak ->
        [0] جديدة كل يوم
        [zero] { $streak } يوم على التوالي
        [one] يوم واحد حتى الآن
        [two] يومان متتاليان
        [few] { $streak } أيام متتالية
        [many] { $streak } يومًا متتاليًا
       *[other] { $streak } يوم على التوالي
    }
home_versus = مواجهة
home_versus_line = حتى 4 ثعابين
home_online_line = أصدقاؤك أينما كانوا
home_online_in_room = العودة إلى غرفتك
home_twists = الحيل
home_twists_line =
    { $count ->
        [zero] { $count } قاعدة جديدة
        [one] قاعدة جديدة
        [two] قاعدتان جديدتان
        [few] { $count } قواعد جديدة
        [many] { $count } قاعدة جديدة
       *[other] { $count } قاعدة جديدة
    }

home_bright_look = مظهر زاهٍ
