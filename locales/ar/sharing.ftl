sharing_share = مشاركة
sharing_send_back = الرد على التحدي
sharing_copy_result = نسخ النتيجة

sharing_link_copied = نُسخ الرابط.
sharing_text_copied = نُسخ النص.
sharing_result_copied = نُسخت النتيجة.
sharing_answer_copied = نُسخ الرابط. بقي إرساله إلى صديقك!
sharing_copy_by_hand = للمشاركة، يمكنك نسخ هذا:
sharing_field_label = نص للنسخ
sharing_save_refused = رفض المتصفح حفظ الملف.

sharing_challenge = 🐲 نتيجتي { $score } في Dragon Snake. هل يمكنك التغلب عليّ؟
sharing_challenge_practice = 🐲 نتيجتي { $score } في Dragon Snake، ببعض المساعدة. هل يمكنك تجاوزها؟
sharing_challenge_level = 🐲 هل يمكنك الفوز في هذه المرحلة من Dragon Snake؟
sharing_challenge_match = 🐲 إليك مباراتي في Dragon Snake!

sharing_answer_won = 🐲 غلبتك في Dragon Snake بنتيجة { $own } مقابل { $other }. دورك!
sharing_answer_lost = 🐲 غلبتني في Dragon Snake بنتيجة { $other } مقابل { $own }. إليك محاولتي!
sharing_answer_drawn = 🐲 تعادلنا في Dragon Snake بنتيجة { $own }. دورك!
sharing_answer_won_level = 🐲 غلبتك في هذه المرحلة من Dragon Snake. دورك!
sharing_answer_level = 🐲 فزت أنا أيضًا في هذه المرحلة من Dragon Snake. إليك محاولتي!

sharing_result_title = 🐲 Dragon Snake { $game }
sharing_result_title_with_medal = 🐲 Dragon Snake { $game } { $medal }
sharing_result_score =
    { $steps ->
        [zero] 🍎 النتيجة { $score } في { $steps } خطوة
        [one] 🍎 النتيجة { $score } في خطوة واحدة
        [two] 🍎 النتيجة { $score } في خطوتين
        [few] 🍎 النتيجة { $score } في { $steps } خطوات
        [many] 🍎 النتيجة { $score } في { $steps } خطوة
       *[other] 🍎 النتيجة { $score } في { $steps } خطوة
    }
sharing_result_practice_score =
    { $steps ->
        [zero] 🍎 النتيجة { $score } في { $steps } خطوة (تدريب)
        [one] 🍎 النتيجة { $score } في خطوة واحدة (تدريب)
        [two] 🍎 النتيجة { $score } في خطوتين (تدريب)
        [few] 🍎 النتيجة { $score } في { $steps } خطوات (تدريب)
        [many] 🍎 النتيجة { $score } في { $steps } خطوة (تدريب)
       *[other] 🍎 النتيجة { $score } في { $steps } خطوة (تدريب)
    }
sharing_result_try = 🎯 { $name }
sharing_result_later_try =
    { $number ->
        [1] 🔁 { $name } (المحاولة الأولى: { $score })
       *[other] 🔁 { $name } (المحاولة { $number }: { $score })
    }
sharing_result_streak = 🔥 السلسلة { $streak }
