hint_plain = تلميح: { $way }
hint_with_warning = أمامك فخ! تلميح: { $way }

banner_win = فزت!
banner_autopilot_win = فاز الطيار الآلي!
banner_replay_win = فوز!

record_new = رقم قياسي جديد!
record_new_in_race = رقم قياسي جديد في السباق!
record_with_new_apples = للألعاب ذات التفاح الجديد رقمها القياسي: { $best }.
record_with_same_apples = للسباقات والألعاب ذات التفاح نفسه رقمها القياسي: { $best }.

best_beaten = أعلى من أفضل نتيجة لك ({ $best }) بفارق { $gap }
best_equalled = مثل أفضل نتيجة لك
best_missed = أقل من أفضل نتيجة لك ({ $best }) بفارق { $gap }

race_ahead = أنت أمام الشبح بفارق { $lead }
race_behind = الشبح أمامك بفارق { $lead }
race_even = تعادل مع الشبح
race_ahead_of_friend = أنت أمام { $name } بفارق { $lead }
race_behind_friend = { $name } أمامك بفارق { $lead }
race_even_with_friend = تعادل مع { $name }
race_won = فزت بنتيجة { $own } مقابل { $other }
race_lost = خسرت بنتيجة { $own } مقابل { $other }
race_drawn = تعادل، { $own } مقابل { $other }
race_ghost_did_not_win = فزت على الشبح، فهو لم يكمل المرحلة
race_won_on_points = فزت على الشبح بالنقاط، { $own } مقابل { $other }
race_lost_on_points = ما زال الشبح متقدمًا بالنقاط، { $other } مقابل { $own }
race_won_on_steps = فزت على الشبح بخطوات أقل، { $own } مقابل { $other }
race_lost_on_steps = ما زال الشبح متقدمًا بخطوات أقل، { $other } مقابل { $own }
race_drawn_in_level = تعادلت مع الشبح

race_headline_won = فزت على { $name }!
race_headline_lost = الفوز من نصيب { $name }
race_headline_drawn = تعادلت مع { $name }
race_headline_lost_in_level = الصدارة تبقى مع { $name }
race_headline_won_nameless = فزت على صديقك!
race_headline_lost_nameless = الفوز من نصيب صديقك
race_headline_drawn_nameless = تعادل
race_headline_won_own = فزت على شبحك!
race_headline_lost_own = فاز شبحك

stopped_by_choice = اخترت التوقف.
stopped_recording_ends = ينتهي التسجيل هنا.

spoken_sentence = { $phrase }.
spoken_neck_in_the_way = رقبتك في الطريق.
spoken_final_score = النتيجة { $score }.
spoken_way_out = طريق النجاة يبدأ بخطوة { $way }. هيا نجرّبه.
spoken_paused = توقف مؤقت، والاتجاه { $way }.
spoken_get_ready = استعداد! يبدأ اللعب عند التوجيه.
