sharing_share = शेयर करें
sharing_send_back = जवाब भेजें
sharing_copy_result = नतीजा कॉपी करें

sharing_link_copied = लिंक कॉपी हो गया।
sharing_text_copied = टेक्स्ट कॉपी हो गया।
sharing_result_copied = नतीजा कॉपी हो गया।
sharing_answer_copied = लिंक कॉपी हो गया। इसे दोस्त को भेजें!
sharing_copy_by_hand = शेयर करने के लिए इसे कॉपी करें:
sharing_field_label = कॉपी करने का टेक्स्ट
sharing_save_refused = ब्राउज़र ने फ़ाइल सेव नहीं करने दी।

sharing_challenge = 🐲 Dragon Snake में मेरा स्कोर { $score } है। मुझे हराकर दिखाओ!
sharing_challenge_practice = 🐲 थोड़ी मदद से Dragon Snake में मेरा स्कोर { $score } है। इससे ज़्यादा बनाकर दिखाओ!
sharing_challenge_level = 🐲 Dragon Snake का यह लेवल जीतकर दिखाओ!
sharing_challenge_match = 🐲 Dragon Snake में मेरा मैच देखो!

sharing_answer_won = 🐲 मैंने Dragon Snake में तुम्हें { $own }–{ $other } से हरा दिया। अब तुम्हारी बारी!
sharing_answer_lost = 🐲 तुमने Dragon Snake में मुझे { $other }–{ $own } से हरा दिया। यह रही मेरी कोशिश!
sharing_answer_drawn = 🐲 Dragon Snake में हम दोनों का स्कोर { $own } है। अब तुम्हारी बारी!
sharing_answer_won_level = 🐲 Dragon Snake के इस लेवल में मैंने तुम्हें हरा दिया। अब तुम्हारी बारी!
sharing_answer_level = 🐲 Dragon Snake का यह लेवल मैंने भी जीत लिया। यह रही मेरी कोशिश!

sharing_result_title = 🐲 Dragon Snake { $game }
sharing_result_title_with_medal = 🐲 Dragon Snake { $game } { $medal }
sharing_result_score = 🍎 { $steps } कदम में स्कोर { $score }
sharing_result_practice_score = 🍎 { $steps } कदम में स्कोर { $score } (प्रैक्टिस)
sharing_result_try = 🎯 { $name }
sharing_result_later_try =
    { $number ->
        [1] 🔁 { $name } (पहली कोशिश: { $score })
       *[other] 🔁 { $name } (कोशिश { $number }: { $score })
    }
sharing_result_streak = 🔥 स्ट्रीक { $streak }
