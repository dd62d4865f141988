wardrobe_screen_preview = معاينة
wardrobe_screen_rules_unchanged = المظهر الجديد لا يغيّر القواعد أبدًا.
wardrobe_screen_theme_colours = الألوان التي اخترتها في الإعدادات تبقى كما هي.
wardrobe_screen_locked = جائزة «{ $item }» مقفلة.
wardrobe_screen_new_items = جديد لك: { $items }
wardrobe_screen_many_new_items =
    { $count ->
        [zero] لديك { $count } شيء جديد.
        [one] لديك شيء جديد.
        [two] لديك شيئان جديدان.
        [few] لديك { $count } أشياء جديدة.
        [many] لديك { $count } شيئًا جديدًا.
       *[other] لديك { $count } شيء جديد.
    }

wardrobe_screen_dragons = التنانين
wardrobe_screen_foods = الأطعمة
wardrobe_screen_worlds = العوالم
wardrobe_screen_by_mode = افتراضي
wardrobe_screen_needs_feat = 🔒 { $feat }
wardrobe_screen_new = جديد
