hint_plain = हिंट: { $way }
hint_with_warning = आगे जाल है! हिंट: { $way }

banner_win = आपकी जीत!
banner_autopilot_win = ऑटोपायलट की जीत!
banner_replay_win = जीत!

record_new = नया रिकॉर्ड!
record_new_in_race = रेस का नया रिकॉर्ड!
record_with_new_apples = नए सेबों वाले गेम का अलग रिकॉर्ड है: { $best }।
record_with_same_apples = रेस और उन्हीं सेबों वाले गेम का अलग रिकॉर्ड है: { $best }।

best_beaten = आपके बेस्ट ({ $best }) से { $gap } ज़्यादा
best_equalled = आपके बेस्ट के बराबर
best_missed = आपके बेस्ट ({ $best }) से { $gap } कम

race_ahead = आप भूत से { $lead } आगे हैं
race_behind = भूत { $lead } आगे है
race_even = भूत से बराबरी
race_ahead_of_friend = आप { $name } से { $lead } आगे हैं
race_behind_friend = { $name } आपसे { $lead } आगे हैं
race_even_with_friend = { $name } से बराबरी
race_won = { $own }–{ $other } से आपकी जीत
race_lost = { $own }–{ $other } से आपकी हार
race_drawn = { $own }–{ $other } की बराबरी
race_ghost_did_not_win = आपने भूत को हराया, वह लेवल नहीं जीत पाया था
race_won_on_points = आपने भूत को हराया: आपके { $own } पॉइंट, उसके { $other }
race_lost_on_points = भूत अब भी आगे है: उसके { $other } पॉइंट, आपके { $own }
race_won_on_steps = आपने भूत को हराया: आपके { $own } कदम, उसके { $other }
race_lost_on_steps = भूत अब भी आगे है: उसके { $other } कदम, आपके { $own }
race_drawn_in_level = भूत से बराबरी रही

race_headline_won = आपने { $name } को हरा दिया!
race_headline_lost = { $name } की जीत
race_headline_drawn = { $name } से बराबरी रही
race_headline_lost_in_level = { $name } अब भी आगे
race_headline_won_nameless = आपने दोस्त को हरा दिया!
race_headline_lost_nameless = आपके दोस्त की जीत
race_headline_drawn_nameless = बराबरी रही
race_headline_won_own = आपने अपने भूत को हरा दिया!
race_headline_lost_own = आपका भूत जीत गया

stopped_by_choice = आपने खुद गेम खत्म किया।
stopped_recording_ends = रिकॉर्डिंग यहीं तक है।

spoken_sentence = { $phrase }।
spoken_neck_in_the_way = उधर आपकी गर्दन है।
spoken_final_score = स्कोर { $score }।
spoken_way_out = बचने के लिए पहले { $way } मुड़कर देखें।
spoken_paused = गेम रुका है, मुँह { $way }।
spoken_get_ready = तैयार हो जाएँ। शुरू करने के लिए कोई दिशा चुनें।
