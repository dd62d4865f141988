labels_title_daily = اليومية { $date }
labels_title_quest = المغامرة { $number }
labels_title_drawn_level = مرحلة مرسومة { $id }
labels_title_own_level = مرحلتك
labels_untitled_level = مرحلة بلا عنوان

labels_twists_joined = { $first } + { $next }
labels_twist_count =
    { $count ->
        [zero] { $count } حيلة
        [one] حيلة واحدة
        [two] حيلتان
        [few] { $count } حيل
        [many] { $count } حيلة
       *[other] { $count } حيلة
    }

labels_apples =
    { $count ->
        [zero] { $count } تفاحة
        [one] تفاحة واحدة
        [two] تفاحتان
        [few] { $count } تفاحات
        [many] { $count } تفاحة
       *[other] { $count } تفاحة
    }
labels_chosen_seed = التفاح نفسه

labels_maze-box = متاهة الصندوق
labels_maze-tunnel = متاهة النفق
labels_maze-mill = متاهة الطاحونة
labels_maze-rails = متاهة السكة
labels_maze-rooms = متاهة الغرف

labels_players =
    { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
labels_easy_rivals =
    { $count ->
        [zero] { $count } منافس سهل
        [one] منافس سهل
        [two] منافسان سهلان
        [few] { $count } منافسين سهلين
        [many] { $count } منافسًا سهلًا
       *[other] { $count } منافس سهل
    }
labels_normal_rivals =
    { $count ->
        [zero] { $count } منافس عادي
        [one] منافس عادي
        [two] منافسان عاديان
        [few] { $count } منافسين عاديين
        [many] { $count } منافسًا عاديًا
       *[other] { $count } منافس عادي
    }
labels_hard_rivals =
    { $count ->
        [zero] { $count } منافس صعب
        [one] منافس صعب
        [two] منافسان صعبان
        [few] { $count } منافسين صعبين
        [many] { $count } منافسًا صعبًا
       *[other] { $count } منافس صعب
    }

labels_steps =
    { $count ->
        [zero] { $count } خطوة
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $count } خطوات
        [many] { $count } خطوة
       *[other] { $count } خطوة
    }
labels_time = { $minutes }:{ $seconds }.{ $tenths }
labels_wins_and_losses = فوز { $wins }، خسارة { $losses }

labels_turn_left = انعطاف يسارًا
labels_turn_right = انعطاف يمينًا
labels_straight_on = إلى الأمام
labels_switch_view = 2D أو 3D

labels_back = رجوع
labels_screen_board = اللوحة
labels_screen_menu = Dragon Snake
labels_screen_versus = مواجهة
labels_screen_twists = الحيل
labels_screen_custom = تخصيص
labels_screen_records = السجل
labels_screen_settings = الإعدادات
labels_screen_wardrobe = الخزانة
labels_screen_calendar = اليومية
labels_screen_quest = المغامرة
labels_screen_editor = المحرّر
labels_screen_online = عبر الإنترنت
labels_screen_levels = مراحلي

labels_rule_board = اللوحة
labels_rule_columns = الأعمدة
labels_rule_rows = الصفوف
labels_rule_apples = التفاح
labels_rule_speed = السرعة
labels_rule_step_delay = زمن الخطوة
labels_rule_maze = المتاهة
labels_rule_twists = الحيل
