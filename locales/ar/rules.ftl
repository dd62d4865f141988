direction_up = للأعلى
direction_right = لليمين
direction_down = للأسفل
direction_left = لليسار

mode_name-classic = كلاسيكي
mode_name-arcade = أركيد
mode_name-feast = وليمة
mode_name-arena = حلبة
mode_name-chase = مطاردة
mode_name-versus = مواجهة

maze_name-none = بلا متاهة
maze_name-box = الصندوق
maze_name-tunnel = النفق
maze_name-mill = الطاحونة
maze_name-rails = السكة
maze_name-rooms = الغرف

maze_in_sentence-none = بلا متاهة
maze_in_sentence-box = الصندوق
maze_in_sentence-tunnel = النفق
maze_in_sentence-mill = الطاحونة
maze_in_sentence-rails = السكة
maze_in_sentence-rooms = الغرف

skill_name-easy = سهل
skill_name-normal = عادي
skill_name-hard = صعب

player_person = إنسان

speed_name-stroll = نزهة
speed_name-slow = بطيئة
speed_name-normal = عادية
speed_name-fast = سريعة
speed_name-blaze = صاروخية
speed_name-manual = خطوة بخطوة

speed_below_stroll = بطيئة للغاية
speed_below_slow = بطيئة جدًا
speed_below_normal = بطيئة قليلًا
speed_above_normal = سريعة قليلًا
speed_above_fast = سريعة جدًا
speed_above_blaze = خارقة

goal_apples =
    { $count ->
        [zero] أكل { $count } تفاحة
        [one] أكل تفاحة واحدة
        [two] أكل تفاحتين
        [few] أكل { $count } تفاحات
        [many] أكل { $count } تفاحة
       *[other] أكل { $count } تفاحة
    }
goal_exit =
    { $count ->
        [0] الوصول إلى المخرج
        [zero] أكل { $count } تفاحة، ثم الوصول إلى المخرج
        [one] أكل تفاحة واحدة، ثم الوصول إلى المخرج
        [two] أكل تفاحتين، ثم الوصول إلى المخرج
        [few] أكل { $count } تفاحات، ثم الوصول إلى المخرج
        [many] أكل { $count } تفاحة، ثم الوصول إلى المخرج
       *[other] أكل { $count } تفاحة، ثم الوصول إلى المخرج
    }
goal_steps =
    { $count ->
        [zero] الصمود { $count } خطوة
        [one] الصمود خطوة واحدة
        [two] الصمود خطوتين
        [few] الصمود { $count } خطوات
        [many] الصمود { $count } خطوة
       *[other] الصمود { $count } خطوة
    }
goal_rivals = الصمود حتى النهاية

goal_kind_apples = أكل التفاح
goal_kind_exit = الوصول إلى المخرج
goal_kind_steps = الصمود
goal_kind_rivals = هزيمة المنافسين
