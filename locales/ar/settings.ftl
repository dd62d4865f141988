settings_language = اللغة
settings_language_failed = تعذّر تحميل هذه اللغة. عليك فحص الإنترنت، ثم المحاولة من جديد.

settings_theme = الألوان
settings_theme_dark = داكنة
settings_theme_light = فاتحة
settings_theme_lcd = LCD
settings_theme_contrast = تباين عالٍ

settings_playing = اللعب
settings_mute = كتم الصوت
settings_mute_detail = بلا أصوات.
settings_vibration = الاهتزاز
settings_vibration_detail = يهتز الهاتف عند الأكل.
settings_pad = أسهم على الشاشة
settings_pad_detail = التوجيه بلمس أربعة أسهم.
settings_two_keys = التوجيه بمفتاحين
settings_two_keys_detail = مثل السيارة: يسار ويمين فقط.

settings_sharing = المشاركة

settings_advanced = خيارات متقدمة
settings_keys = المفاتيح
settings_keys_advice = يمكنك اختيار مفتاح لتغييره. والإلغاء بمفتاح Esc.
settings_press_a_key = بانتظار مفتاح…
settings_no_key = بلا مفتاح
settings_reset_keys = استعادة المفاتيح
