daily_name = डेली #{ $number }
daily_next_game = अगला गेम { $hours } घं. { $minutes } मि. में
daily_reminder = 🔥 { $streak } · आज का डेली गेम इंतज़ार कर रहा है

daily_medals = मेडल
daily_medal_bronze = ब्रॉन्ज़
daily_medal_silver = सिल्वर
daily_medal_gold = गोल्ड
daily_medal_target_label = { $medal } के लिए स्कोर
daily_medal_won_label = { $medal } मिल गया, ज़रूरी स्कोर

daily_try =
    { $number ->
        [1] पहली कोशिश
       *[other] कोशिश { $number }
    }
daily_later_try = बाद की कोशिश
daily_will_be_result = यही आपका नतीजा होगा
daily_is_result = यह आपका नतीजा है
daily_result =
    { $number ->
        [1] पहली कोशिश में आपका स्कोर { $score } रहा
       *[other] आपका नतीजा { $score } है, कोशिश { $number } से
    }
daily_your_result = आपका नतीजा
daily_result_unfinished = अभी अधूरा है
daily_first_try_rule = पहली कोशिश ही आपका नतीजा है। मेडल किसी भी कोशिश में मिल सकता है।

daily_streak_to_start = स्ट्रीक शुरू करने के लिए आज बिना मदद के खेलें
daily_streak_at_stake = अपनी { $days } दिन की स्ट्रीक बचाने के लिए आज बिना मदद के एक गेम खेलें
daily_streak = 🔥 स्ट्रीक: { $days } दिन

daily_spare_days =
    { $count ->
        [0] कोई छुट्टी नहीं
        [one] ❤️ { $count } छुट्टी
       *[other] ❤️ { $count } छुट्टियाँ
    }
daily_spare_rule = कोई दिन छूट जाए, तो एक छुट्टी आपकी स्ट्रीक बचा लेती है।
daily_spare_used = छुट्टी ने आपकी स्ट्रीक बचा ली!
daily_spare_earned = आपको एक छुट्टी मिली!
daily_spare_next = छुट्टी पाने के लिए { $days } दिन और खेलें।
daily_spare_full = इससे ज़्यादा छुट्टियाँ जमा नहीं हो सकतीं।

daily_today = आज
daily_play_today = आज का गेम खेलें
daily_best = आज आपका बेस्ट: { $score }
daily_calendar = कैलेंडर
daily_earlier_game = कोई पुराना डेली गेम
daily_open_earlier_game = खोलें
daily_earlier_month = पिछला महीना
daily_later_month = अगला महीना
daily_legend_kept = उसी दिन खेला
daily_legend_spared = छुट्टी ने बचाया
daily_calendar_note = मेडल के लिए किसी भी दिन का गेम खेलें। स्ट्रीक सिर्फ़ आज के गेम से बढ़ती है।

daily_monday = सोम
daily_tuesday = मंगल
daily_wednesday = बुध
daily_thursday = गुरु
daily_friday = शुक्र
daily_saturday = शनि
daily_sunday = रवि

daily_month =
    { $month ->
        [1] जनवरी { $year }
        [2] फ़रवरी { $year }
        [3] मार्च { $year }
        [4] अप्रैल { $year }
        [5] मई { $year }
        [6] जून { $year }
        [7] जुलाई { $year }
        [8] अगस्त { $year }
        [9] सितंबर { $year }
        [10] अक्टूबर { $year }
        [11] नवंबर { $year }
       *[12] दिसंबर { $year }
    }

daily_day =
    { $month ->
        [1] { $day } जनवरी
        [2] { $day } फ़रवरी
        [3] { $day } मार्च
        [4] { $day } अप्रैल
        [5] { $day } मई
        [6] { $day } जून
        [7] { $day } जुलाई
        [8] { $day } अगस्त
        [9] { $day } सितंबर
        [10] { $day } अक्टूबर
        [11] { $day } नवंबर
       *[12] { $day } दिसंबर
    }
daily_day_score = स्कोर { $score }
daily_day_kept = उसी दिन खेला
daily_day_spared = छुट्टी ने बचाया
