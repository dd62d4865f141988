ending_won = आपकी जीत!
ending_lost = खेल खत्म
ending_practice = प्रैक्टिस में रिकॉर्ड नहीं बनता

ending_splits_label = आपका समय, आपके बेस्ट के साथ
ending_split_apples = { $apples } सेब
ending_split_tied = बराबर

ending_leave = बाहर जाएँ
ending_race_best = बेस्ट से रेस

ending_try_quest = सफ़र पर निकलें
ending_try_quest_detail = लेवल जीतें और सितारे जमा करें।
ending_try_daily = डेली गेम आज़माएँ
ending_try_daily_detail = सबके लिए एक ही गेम, हर दिन नया।
ending_try_versus = एक मैच हो जाए
ending_try_versus_detail = बॉट या दोस्त से भिड़ें।
ending_try_twists = कोई ट्विस्ट आज़माएँ
ending_try_twists_detail =
    { $count ->
        [one] गेम बदलने का { $count } तरीका है।
       *[other] गेम बदलने के { $count } तरीके हैं।
    }
ending_try_mode = { $mode } आज़माएँ
ending_try_mode_detail = यह आपने अभी तक नहीं खेला।
ending_try_editor = लेवल बनाएँ
ending_try_editor_detail = फिर उसे दोस्त को भेजें।
