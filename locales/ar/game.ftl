game_menu = القائمة
game_3d = 3D
game_mute = كتم الصوت
game_full_screen = ملء الشاشة
game_help = مساعدة

game_score = النتيجة
game_top_score = الأفضل
game_ghost_score = الشبح
game_steps = الخطوات

game_area_label = لعبة الثعبان. التوجيه بالمفاتيح { $keys }.
game_briefing_twists = الحيل

game_start_by_keys = البدء بالضغط على { $keys }
game_start_by_swipe = سحبة بإصبعك تبدأ اللعب
game_start_by_pad = البدء بالسحب أو بلمس الأسهم
game_steer_by_keys = التوجيه بالضغط على { $keys }
game_steer_by_swipe = التوجيه بسحب الإصبع
game_steer_by_pad = التوجيه بالسحب أو بلمس الأسهم

game_paused = توقف مؤقت
game_practice = تدريب
game_another_day = ليست لعبة اليوم
game_way_out = الخط يبيّن طريق النجاة. هيا نجرّبه
game_autopilot_will_win = سيملأ الطيار الآلي اللوحة. أي توجيه يعيد القيادة إليك
game_autopilot_trying = الطيار الآلي يبذل جهده. أي توجيه يعيد القيادة إليك
game_blocked = بانتظار انعطاف آمن
game_best_so_far = أفضل نتيجة حتى الآن
game_stalled = لا تفاح للأكل؟ يمكنك الضغط على «إنهاء»
game_can_finish = يمكنك الضغط على «إنهاء» متى شئت

game_start = بدء
game_pause = إيقاف مؤقت
game_resume = استئناف
game_play_again = مرة أخرى
game_new = لعبة جديدة
game_today = لعبة اليوم
game_finish = إنهاء
game_rewind = إرجاع
game_hints = تلميحات
game_autopilot = الطيار الآلي
game_take_over = تسلّم القيادة
game_fast_forward = تسريع ×{ $rate }

game_restart_title = بدء لعبة جديدة؟
game_restart_consequence = ستنتهي هذه اللعبة هنا بنتيجة { $score }.
game_restart_consequence_with_key = ستنتهي هذه اللعبة هنا بنتيجة { $score }. التأكيد بالضغط على { $key }.
game_restart_confirm = بدء لعبة جديدة
