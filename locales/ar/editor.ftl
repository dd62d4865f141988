editor_try = تجربة
editor_share = مشاركة

editor_tools = الأداة
editor_changes = التغييرات
editor_undo = تراجع
editor_redo = إلغاء التراجع
editor_zoom = التكبير
editor_zoom_in = تكبير
editor_zoom_out = تصغير
editor_zoom_fit = عرض اللوحة كلها
editor_tooltip = { $name } ({ $keys })
editor_undo_keys = Ctrl+Z
editor_redo_keys = Ctrl+Y
editor_undo_keys_apple = ⌘Z
editor_redo_keys_apple = ⇧⌘Z

editor_drawing = الرسم
editor_can_be_shared = فزت في هذه المرحلة، فيمكنك مشاركتها.
editor_must_be_won = حان وقت تجربة مرحلتك. بعد الفوز فيها يمكنك مشاركتها.
editor_not_saved = لم تُحفظ!

editor_mend_no_start = عليك اختيار «الثعبان 1» ورسمه.
editor_mend_erase_snake = عليك مسح رأس أحد الثعابين.
editor_mend_player = عليك اختيار فرشاة هذا الثعبان وتغيير من يوجّهه.
editor_mend_no_rival = يمكنك رسم «الثعبان 2» أو اختيار هدف آخر.
editor_mend_needless_rival = يمكنك اختيار ذلك الهدف أو مسح رأس هذا الثعبان.
editor_mend_speed = عليك اختيار سرعة أخرى.
editor_mend_no_room = عليك اختيار فرشاته، ثم نقله أو تدويره أو تقصيره.
editor_mend_added_snake = يمكنك مسح ما في الطريق أو نقل الثعبان الأول.
editor_mend_walls = عليك مسح جدار ليمر الثعبان.
editor_mend_no_exit = يمكنك رسم مخرج أو اختيار هدف آخر.
editor_mend_needless_exit = يمكنك اختيار ذلك الهدف أو مسح المخرج.
editor_mend_too_few_apples = يمكنك رسم تفاح أكثر أو طلب عدد أقل.
editor_mend_twists = يمكنك تغيير الحيل أو مسح هذا الشيء.
editor_mend_half_gate = يمكنك رسم البوابة من جديد أو مسحها.
editor_mend_ownerless = يمكنك رسم تفاحة أخرى أو مسح هذا الشيء.

editor_tips = نصائح
editor_tips_mouse = الفأرة
editor_tips_mouse_text = الزر الأيمن يمسح. النقر مع Alt يلتقط فرشاة. العجلة تكبّر وتصغّر. والضغط المستمر على المسافة أو الزر الأوسط يحرّك اللوحة.
editor_tips_touch = الأصابع
editor_tips_touch_text = إصبع للرسم، وإصبعان للتكبير وتحريك اللوحة.
editor_tips_keys = المفاتيح
editor_keys = الأسهم للتنقل، والمسافة للتلوين، وShift مع سهم للرسم، وDelete للمسح.

editor_symmetries = المرآة
editor_current_symmetry = المرآة: { $symmetry }
editor_no_symmetry = المرآة: متوقفة
editor_brushes = الفرشاة
editor_current_brush = الفرشاة: { $brush }

editor_number_less = { $name }: أقل
editor_number_more = { $name }: أكثر
editor_number_range = المطلوب عدد صحيح من { $least } إلى { $most }.

editor_facing = الاتجاه
editor_facing_up = أعلى
editor_facing_right = يمين
editor_facing_down = أسفل
editor_facing_left = يسار
editor_steered_by = من يوجّهه
editor_length = الطول

editor_level = المرحلة
editor_title = العنوان
editor_cut_off = جزء من رسمك خارج اللوحة. تكبير اللوحة يعيده.
editor_random_apples = تفاح جديد
editor_apples_at_once = على اللوحة
editor_apples_none = لن يظهر تفاح جديد. يوجد فقط ما رسمته.
editor_apples_some = يظهر تفاح جديد حتى يصبح عدده على اللوحة { $count } على الأقل. وما رسمته محسوب أيضًا.
editor_seed = البذرة
editor_seed_note = تغيير البذرة يغيّر أماكن الأشياء الجديدة.
editor_step_millis = ملّي ثانية لكل خطوة
editor_twist_summary = { $twist }: { $summary }

editor_goals = الهدف
editor_current_goal = الهدف: { $goal }
editor_apples_to_eat = للأكل
editor_apples_before_exit = للأكل أولًا
editor_steps_to_last = الخطوات

editor_as_text = في صورة نص
editor_export_file = تصدير ملف
editor_copy_text = نسخ النص

editor_new_level = مرحلة جديدة
editor_no_levels = كل رسومك تُحفظ هنا أولًا بأول.
editor_level_won = فزت فيها، وهي جاهزة للمشاركة
editor_level_not_won = لا فوز بعد
editor_open = فتح
editor_copy = نسخ
editor_delete = حذف

editor_import = استيراد
editor_level_text = نص المرحلة
editor_import_text = استيراد النص
editor_import_file = استيراد ملف
editor_text_empty = لا يوجد نص للاستيراد. يمكنك لصق مرحلة أو اختيار ملف.
editor_file_empty = هذا الملف فارغ.
editor_file_too_large = لا يزيد نص المرحلة على { $kilobytes } كيلوبايت.
editor_file_not_utf8 = هذا الملف ليس نصًا بترميز UTF-8. يمكنك حفظه من جديد بترميز UTF-8 أو لصق نصه.
editor_file_unreadable = تعذّرت قراءة الملف.
