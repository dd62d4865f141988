menu_play = खेलें
menu_leave_race = रेस छोड़ें
menu_race_against = { $score } के स्कोर से रेस
menu_top_score = टॉप स्कोर { $score }
menu_watch = देखें

menu_modes = मोड
menu_classic_summary = खाएँ, बढ़ें, टकराएँ नहीं
menu_arcade_summary = तेज़, और तेज़
menu_feast_summary = बड़ा बोर्ड, मोटे सेब
menu_arena_summary = 3D में लंबा साँप
menu_chase_summary = सेबों के पंख निकल आए

menu_unfinished = अधूरे गेम
menu_show_more = { $count } और दिखाएँ
menu_unfinished_race = रेस
menu_unfinished_practice = प्रैक्टिस
menu_continue = जारी रखें
menu_discard = छोड़ दें
