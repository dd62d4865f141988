online_welcome = اللعب مع أصدقائك أينما كانوا
online_invited = وصلتك دعوة للعب من صديق!
online_privacy = يستعين الاتصال بخوادم وسيطة عامة، ويرى اللاعبون الآخرون عنوان شبكتك.
online_privacy_own = يستعين الاتصال بخوادم وسيطة قد تكون عامة، ويرى اللاعبون الآخرون عنوان شبكتك.
online_name_advice = سيرى الآخرون هذا الاسم. الأفضل اسم مستعار.
online_create = إنشاء غرفة
online_join = انضمام
online_code_field = أو الدخول برمز الغرفة
online_connecting = جارٍ الاتصال…
online_searching = جارٍ البحث عن الغرفة…
online_waiting_detail = قد يستغرق هذا بضع ثوانٍ.
online_cancel = إلغاء
online_not_offered = لا يوجد لعب عبر الإنترنت في هذا الموقع.

online_broken_link = هذه الدعوة تالفة. يمكنك طلبها من صديقك مرة أخرى، أو كتابة الرمز.
online_code_letter = الرمز أرقام فقط، لكن في هذا الرمز «{ $letter }».
online_code_short = هذا الرمز قصير. في الرمز 20 رقمًا.
online_code_long = هذا الرمز طويل. في الرمز 20 رقمًا.
online_code_mistyped = في هذا الرمز رقم خاطئ. عليك مراجعته رقمًا رقمًا.

online_invite = دعوة أصدقائك
online_share_link = مشاركة الرابط
online_invitation_words = 🐲 هيا نلعب Dragon Snake معًا الآن!
online_qr_code = رمز QR للرابط
online_read_aloud = أو يمكنك قراءة هذا الرمز لهم:
online_is_locked = مقفلة: لا يمكن لأحد آخر الانضمام
online_relay_lost = لا يرد أي خادم وسيط، فلا يمكن لأحد آخر الانضمام. يمكنك متابعة اللعب.

online_people = من في الغرفة
online_is_you = أنت
online_is_host = المضيف
online_is_away = في استراحة
online_is_gone = لا اتصال
online_is_watching = مع الجمهور
online_is_ready = على استعداد
online_free_seat = مقعد خالٍ
online_wins = مرات الفوز
online_rival_wins =
    { $count ->
        [zero] فاز المنافسون في { $count } مباراة.
        [one] فاز المنافسون في مباراة واحدة.
        [two] فاز المنافسون في مباراتين.
        [few] فاز المنافسون في { $count } مباريات.
        [many] فاز المنافسون في { $count } مباراة.
       *[other] فاز المنافسون في { $count } مباراة.
    }
online_remove = إخراج { $name }
online_lock = قفل الغرفة
online_leave = مغادرة الغرفة
online_new_host = المضيف الآن: { $name }.
online_news_you_host = أنت المضيف الآن.
online_news_joined = { $name } معنا الآن.
online_news_left = { $name } خارج الغرفة الآن.
online_news_away = { $name } في استراحة.
online_news_gone = انقطع الاتصال مع { $name }.
online_news_back = { $name } معنا من جديد.
online_news_stopped = أُوقفت المباراة.
online_notice_in_room = ما زلت في غرفة.
online_notice_match = في غرفتك مباراة جارية!
online_notice_go = إلى الغرفة

online_rules = القواعد
online_change_rules = تغيير القواعد
online_bad_speed = هذه السرعة لا تعمل عبر الإنترنت.
online_needs_players = يمكنك انتظار صديق أو إضافة منافس.
online_can_start = يمكنك البدء حين يحضر الجميع.
online_waiting_for_host = سيبدأ المضيف المباراة.
online_match_is_on = هناك مباراة جارية.
online_to_match = إلى المباراة
online_stop = إيقاف المباراة

online_to_room = الغرفة
online_you_watch = أنت الآن مع الجمهور.
online_poor = اتصال بطيء
online_reconnecting = جارٍ إعادة الاتصال…
online_speed_advice = الاتصال بطيء. سيتحسن اللعب بسرعة أقل.
online_slow_down = تقليل السرعة
online_stand_in = 🤖 { $name }
online_sign_away = يلعب منافس بدلًا من { $names }.
online_sign_gone = لا اتصال مع { $names }. يتولى منافس التوجيه.
online_waiting_for_others = أنت على استعداد. بانتظار الآخرين…
online_others_ready =
    { $count ->
        [zero] { $count } صديق يريدون اللعب مرة أخرى.
        [one] صديق واحد يريد اللعب مرة أخرى.
        [two] صديقان يريدان اللعب مرة أخرى.
        [few] { $count } أصدقاء يريدون اللعب مرة أخرى.
        [many] { $count } صديقًا يريدون اللعب مرة أخرى.
       *[other] { $count } صديق يريدون اللعب مرة أخرى.
    }
online_too_few = لم يبقَ أحد للعب. يمكنك إضافة منافس من الغرفة.
online_rounds_won =
    { $count ->
        [zero] لا فوز لك في أي جولة.
        [one] فزت بجولة واحدة.
        [two] فزت بجولتين.
        [few] فزت في { $count } جولات.
        [many] فزت في { $count } جولة.
       *[other] فزت في { $count } جولة.
    }

online_emotes = كلمة سريعة
online_emoted = { $name }: { $words }
online_emote_wave = مرحبًا!
online_emote_laugh = هاها!
online_emote_wow = يا سلام!
online_emote_oops = أوه!
online_emote_applause = لعب رائع!
online_emote_heart = شكرًا!

online_unsupported = هذا المتصفح لا يدعم اللعب عبر الإنترنت
online_unsupported_advice = يمكنك تجربة متصفح آخر. ويجب أن يكون https في أول عنوان اللعبة.
online_no_script = تعذّر تحميل اللعب عبر الإنترنت
online_no_script_advice = عليك فحص الإنترنت، ثم تحديث الصفحة.
online_bad_setting = إعداد اللعب عبر الإنترنت خاطئ في هذا الموقع
online_bad_setting_advice = يمكنك إخبار صاحب الموقع ليراجع «{ $name }».
online_no_relay = لا يرد أي خادم وسيط
online_no_relay_advice = الخوادم الوسيطة تساعد اللاعبين على التلاقي. عليك فحص الإنترنت أو تجربة شبكة أخرى.
online_unused = غادرت الغرفة
online_unused_advice = لم يحدث فيها شيء لنصف ساعة. يمكنك العودة إليها بمحاولة أخرى.
online_nobody = لا أحد في هذه الغرفة
online_nobody_advice = على صديقك إبقاء اللعبة مفتوحة، أو إرسال رابط جديد.
online_no_path = تعذّر الاتصال بين شبكتيكما
online_no_path_advice = يمكنك تجربة شبكة Wi-Fi التي عند صديقك أو شبكة أخرى، أو إرسال تحدٍّ واللعب بالدور.
online_full = هذه الغرفة ممتلئة
online_full_advice = فيها 8 أشخاص. يمكنك المحاولة حين يغادر أحدهم.
online_locked = هذه الغرفة مقفلة
online_locked_advice = يمكنك طلب فتحها من المضيف، ثم المحاولة مرة أخرى.
online_removed = أخرجك المضيف من الغرفة
online_removed_advice = يمكنك إنشاء غرفة خاصة بك.
online_room_newer = عند صديقك إصدار أحدث من اللعبة
online_room_newer_advice = عليك تحديث الصفحة للحصول عليه، ثم الانضمام من جديد.
online_room_older = عند صديقك إصدار أقدم من اللعبة
online_room_older_advice = على صديقك تحديث الصفحة، ثم يمكنك المحاولة مرة أخرى.
online_elsewhere = أنت في هذه الغرفة من تبويب آخر
online_elsewhere_advice = يمكنك اللعب هناك، أو المحاولة مرة أخرى للعب هنا.
online_dropped = لعبتك لا تطابق لعبة المضيف
online_dropped_advice = عليك تحديث الصفحة، ثم الانضمام من جديد.

online_try_again = محاولة أخرى
online_reload = تحديث الصفحة
online_challenge = إرسال رابط تحدٍّ
online_other_room = غرفة أخرى
