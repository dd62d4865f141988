level_numbered_title = { $number }. { $title }
level_aim = { $goal }।

level_card_label = लेवल
level_boss = बॉस: { $names }।
level_turn_based = कदम-कदम
level_turn_based_detail = आपकी चाल के बिना कुछ नहीं हिलता।
level_target_steps = { $steps } कदम के अंदर
level_target_score = { $score } स्कोर पर
level_ghost = भूत
level_ghost_result = { $steps } कदम, स्कोर { $score }

level_undo = अनडू
level_start_over = फिर से शुरू
level_map = नक्शा
level_watch_ghost = भूत को देखें
level_edit = बदलें
level_edit_copy = कॉपी बनाकर बदलें
level_go_on = आगे बढ़ें
level_next = अगला लेवल
level_skip = लेवल स्किप करें

level_slow_offer = बहुत तेज़ है? धीमे खेलें और एक सितारा पाएँ।
level_go_slow = धीमे खेलें
level_go_full_speed = पूरी स्पीड
level_target_slow = इस धीमी स्पीड पर
level_slow_win = और सितारों के लिए पूरी स्पीड पर जीतें।

level_totals = { $steps } कदम, स्कोर { $score }।
level_steps_taken = { $steps } कदम।
level_stars_earned = { $total } सितारों में से { $count }
level_next_star_steps = { $stars } के लिए { $steps } कदम के अंदर जीतें।
level_next_star_score = { $stars } के लिए { $score } स्कोर के साथ जीतें।
level_all_stars = इस लेवल के सारे सितारे आपके हैं।
level_practice = प्रैक्टिस में न सितारा मिलता है, न लिंक।
level_ready_to_share = आपका लेवल शेयर के लिए तैयार है।
level_missed_goal = लक्ष्य: { $goal }।
