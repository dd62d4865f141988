seat_you = आप
seat_player = खिलाड़ी { $number }

rival_name-easy_2 = पिंटू
rival_name-easy_3 = मोमो
rival_name-easy_4 = बबली
rival_name-normal_2 = राजा
rival_name-normal_3 = चंदा
rival_name-normal_4 = ज़िगी
rival_name-hard_2 = डंक
rival_name-hard_3 = निशा
rival_name-hard_4 = वज्र

boss_name-level_8_seat_2 = सूरज
boss_name-level_16_seat_2 = भाला
boss_name-level_16_seat_3 = बरछी
boss_name-level_24_seat_2 = ओरुन
boss_name-level_32_seat_2 = कोहरा
boss_name-level_40_seat_2 = एल्ड्रा

round_title = राउंड { $round } · { $wins } जीत का मैच
round_drawn = बराबरी!
round_won_by_you = यह राउंड आपका!
round_won = { $name } ने राउंड जीता!
round_last_won_by_you = आपकी जीत!
round_last_won = { $name } की जीत!

out_hit = सामने { $piece }, और { $who } आउट!
out_hit_wall = { $who } की दीवार से टक्कर हो गई।
out_hit_yourself = आपकी खुद से टक्कर हो गई।
out_you_hit_body = आपकी { $other } से टक्कर हो गई।
out_hit_own_body = { $who } की अपनी ही पूँछ से टक्कर हो गई।
out_hit_you = { $who } की आपसे टक्कर हो गई।
out_hit_body = { $who } ने { $other } को टक्कर मार दी।

out_met_equal = लंबाई बराबर!
out_you_were_bigger = आपका साँप बड़ा था!
out_other_was_bigger = { $other } की लंबाई ज़्यादा थी!
out_you_had_fire = आपके पास आग थी!
out_other_had_fire = { $other } के पास आग थी!

out_you = आप आउट हैं।
out_other = { $name } आउट।

spoken_round = राउंड { $round }।
spoken_round_get_ready = राउंड { $round }। तैयार हो जाएँ।
spoken_round_paused = राउंड { $round } में गेम रुका है।
spoken_deserted = गेम रुका है, क्योंकि कोई खेल नहीं रहा।
spoken_wins_of_seat = { $name }: { $wins }
spoken_steer_for_next_round = अगले राउंड के लिए कोई दिशा चुनें।
