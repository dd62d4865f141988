home_ways = खेलने के और तरीके
home_quest = सफ़र
home_quest_line =
    { $stars ->
        [0] 40 लेवल, 5 दुनिया
       *[other] आपके पास { $stars } ★
    }
home_daily = डेली
home_daily_line =
    { $streak ->
        [0] हर दिन नया
        [one] { $streak } दिन की स्ट्रीक
       *[other] लगातार { $streak } दिन
    }
home_versus = मुकाबला
home_versus_line = 4 साँप तक
home_online_line = दोस्त कहीं भी हों
home_online_in_room = अपने रूम में लौटें
home_twists = ट्विस्ट
home_twists_line =
    { $count ->
        [one] { $count } नया नियम आज़माएँ
       *[other] { $count } नए नियम आज़माएँ
    }

home_bright_look = रंगीन लुक
