feats_title = कारनामे
feats_done_count = कारनामे पूरे: { $done }/{ $total }
feats_rule = हर कारनामे पर इनाम है। हिंट, रिवाइंड या ऑटोपायलट वाले गेम नहीं गिने जाते।
feats_score_rule = इनमें स्कोर नहीं गिना जाता: लेवल, “सुकून”, “आराम से”, “आर-पार” के साथ “आग” या “चुंबक”, और “फ़सल” के साथ “बोनस”।
feats_group_start = पहले कदम
feats_group_modes = मोड
feats_group_twists = ट्विस्ट
feats_group_quest = सफ़र
feats_group_daily = डेली
feats_group_together = बॉट और दोस्त
feats_progress = { $best }/{ $target }
feats_progress_percent = { $best }%
feats_not_yet = अभी नहीं
feats_done = हो गया!
feats_play = खेलें
feats_prize = इनाम: { $item }

feat_title-strawberry = पेट पूजा
feat_title-frost = बढ़ते कदम
feat_title-storm = लंबी पूँछ
feat_title-volcano = पेटू
feat_title-gold = महाबली
feat_title-melon = हाउसफ़ुल
feat_title-neon = आर्केड का उस्ताद
feat_title-doughnut = छप्पन भोग
feat_title-glacier = अखाड़े का पहलवान
feat_title-orange = उड़ता कैच
feat_title-moss = रास्ते का जासूस
feat_title-comet = तूफ़ान मेल
feat_title-candy = खोजी
feat_title-cinder = पूँछ में आग
feat_title-tide = शिकारी
feat_title-knight = खुल जा सिमसिम
feat_title-newt = खिचड़ी
feat_title-pear = पहले सितारे
feat_title-castle = पहला बॉस
feat_title-pumpkin = सितारों की खोज
feat_title-star = तारों भरी रात
feat_title-clouds = सफ़र का सिकंदर
feat_title-elder = सुपरस्टार
feat_title-blossom = पहला मेडल
feat_title-grapes = फिर हाज़िर
feat_title-sushi = रोज़ाना
feat_title-galaxy = गोल्ड मेडल
feat_title-phoenix = रुकना मना है
feat_title-dunes = विजेता
feat_title-shadow = चैंपियन
feat_title-marsh = साथ-साथ
feat_title-ink = घर का बना

feat_task_score = ऐसे गेम में { $count } स्कोर करें, जिसमें हार हो सकती हो।
feat_task_filled = अपने ड्रैगन से पूरा बोर्ड भर दें। छोटा बोर्ड भी चलेगा।
feat_task_arcade = “आर्केड” में { $count } स्कोर करें।
feat_task_feast = “दावत” में { $count } स्कोर करें।
feat_task_arena = “अखाड़ा” मोड में { $count } स्कोर करें।
feat_task_chase = “पकड़म-पकड़ाई” में { $count } स्कोर करें।
feat_task_maze = भूलभुलैया में { $count } स्कोर करें।
feat_task_blaze = “तूफ़ानी” स्पीड पर { $count } स्कोर करें।
feat_task_mix = एक साथ तीन ट्विस्ट लेकर { $count } स्कोर करें।
feat_task_twists =
    { $count ->
        [one] { $count } ट्विस्ट आज़माएँ, और उसमें एक सेब खाएँ।
       *[other] { $count } ट्विस्ट आज़माएँ, और हर एक में एक सेब खाएँ।
    }
feat_task_burnt = “आग” में मिर्ची खाएँ, फिर अपनी ही पूँछ जलाकर निकल जाएँ।
feat_task_creatures = एक ही गेम में { $count } बोनस जीव पकड़ें।
feat_task_locks =
    { $count ->
        [one] एक ही गेम में { $count } ताला खोलें।
       *[other] एक ही गेम में { $count } ताले खोलें।
    }
feat_task_stars =
    { $count ->
        [one] सफ़र में { $count } सितारा जीतें।
       *[other] सफ़र में { $count } सितारे जीतें।
    }
feat_task_bosses =
    { $count ->
        [one] किसी दुनिया के आखिर में बॉस को हराएँ।
       *[other] सभी { $count } दुनियाओं के बॉस को हराएँ।
    }
feat_task_any_medal = डेली गेम में कोई मेडल जीतें।
feat_task_gold_medal = डेली गेम में गोल्ड जीतें।
feat_task_streak = डेली गेम में { $count } दिन की स्ट्रीक बनाएँ।
feat_task_rival = बॉट से एक मैच जीतें।
feat_task_hard_rival = मुश्किल बॉट से एक मैच जीतें।
feat_task_friend = दोस्त के साथ पूरा मैच खेलें।
feat_task_drawn = अपना या दोस्त का बनाया लेवल जीतें।

prize_title_dragon = नया ड्रैगन!
prize_title_food = नया खाना!
prize_title_world = नई दुनिया!
prize_title_look = नया लुक!
prize_more = अलमारी में { $count } और भी।
prize_wear = लगाएँ
prize_worn = लग गया!
