online_welcome = दोस्त कहीं भी हों, साथ खेलें
online_invited = दोस्त ने आपको खेलने बुलाया है!
online_privacy = इसमें पब्लिक रिले इस्तेमाल होते हैं, और दूसरे खिलाड़ियों को आपके नेटवर्क का पता दिखता है।
online_privacy_own = इसमें रिले इस्तेमाल होते हैं, जो पब्लिक हो सकते हैं, और दूसरे खिलाड़ियों को आपके नेटवर्क का पता दिखता है।
online_name_advice = यह नाम सबको दिखेगा। निकनेम रखना बेहतर है।
online_create = रूम बनाएँ
online_join = जुड़ें
online_code_field = या रूम का कोड लिखें
online_connecting = कनेक्ट हो रहा है…
online_searching = रूम ढूँढ रहे हैं…
online_waiting_detail = इसमें कुछ सेकंड लग सकते हैं।
online_cancel = रद्द करें
online_not_offered = इस साइट पर ऑनलाइन खेल नहीं है।

online_broken_link = न्योते का यह लिंक खराब है। दोस्त से दोबारा मँगाएँ, या कोड लिखें।
online_code_letter = कोड में सिर्फ़ अंक होते हैं, पर इसमें “{ $letter }” है।
online_code_short = यह कोड छोटा है। कोड में 20 अंक होते हैं।
online_code_long = यह कोड लंबा है। कोड में 20 अंक होते हैं।
online_code_mistyped = इस कोड का कोई अंक गलत है। एक-एक करके जाँचें।

online_invite = दोस्तों को बुलाएँ
online_share_link = लिंक शेयर करें
online_invitation_words = 🐲 आओ, अभी मेरे साथ Dragon Snake खेलो!
online_qr_code = लिंक का QR कोड
online_read_aloud = या यह कोड पढ़कर सुनाएँ:
online_is_locked = लॉक है: अब कोई और नहीं जुड़ सकता
online_relay_lost = कोई रिले जवाब नहीं दे रहा, इसलिए कोई और नहीं जुड़ सकता। आप खेलना जारी रखें।

online_people = रूम में कौन-कौन है
online_is_you = आप
online_is_host = होस्ट
online_is_away = अभी यहाँ नहीं
online_is_gone = कनेक्ट नहीं
online_is_watching = दर्शक
online_is_ready = तैयार
online_free_seat = खाली सीट
online_wins = जीते हुए मैच
online_rival_wins =
    { $count ->
        [one] बॉट ने { $count } मैच जीता है।
       *[other] बॉट ने { $count } मैच जीते हैं।
    }
online_remove = { $name } को हटाएँ
online_lock = रूम लॉक करें
online_leave = रूम छोड़ें

online_new_host = अब होस्ट { $name } हैं।
online_news_you_host = अब होस्ट आप हैं।
online_news_joined = { $name } अब रूम में हैं।
online_news_left = { $name } ने रूम छोड़ दिया।
online_news_away = { $name } अभी यहाँ नहीं हैं।
online_news_gone = { $name } का कनेक्शन टूट गया।
online_news_back = { $name } की वापसी!
online_news_stopped = मैच बंद कर दिया गया।

online_notice_in_room = आप अब भी रूम में हैं।
online_notice_match = आपके रूम में मैच चल रहा है!
online_notice_go = रूम में जाएँ

online_rules = नियम
online_change_rules = नियम बदलें
online_bad_speed = यह स्पीड ऑनलाइन नहीं चलती।
online_needs_players = दोस्त का इंतज़ार करें, या बॉट जोड़ें।
online_can_start = सब आ जाएँ, तो शुरू करें।
online_waiting_for_host = होस्ट के शुरू करते ही मैच होगा।
online_match_is_on = मैच चल रहा है।
online_to_match = मैच में जाएँ
online_stop = मैच बंद करें

online_to_room = रूम
online_you_watch = अभी आप दर्शक हैं।
online_poor = धीमा कनेक्शन
online_reconnecting = फिर से कनेक्ट हो रहा है…
online_speed_advice = कनेक्शन धीमा है। कम स्पीड पर गेम बेहतर चलेगा।
online_slow_down = स्पीड घटाएँ
online_stand_in = 🤖 { $name }
online_sign_away = { $names } की जगह बॉट खेल रहा है।
online_sign_gone = { $names } से कनेक्शन नहीं है। बॉट खेल रहा है।
online_waiting_for_others = आप तैयार हैं। बाकी का इंतज़ार है…
online_others_ready =
    { $count ->
        [one] { $count } दोस्त का फिर खेलने का मन है।
       *[other] { $count } दोस्तों का फिर खेलने का मन है।
    }
online_too_few = खेलने के लिए कोई नहीं बचा। रूम में जाकर बॉट जोड़ें।
online_rounds_won =
    { $count ->
        [one] आपने { $count } राउंड जीता।
       *[other] आपने { $count } राउंड जीते।
    }

online_emotes = कुछ कहें
online_emoted = { $name }: { $words }
online_emote_wave = हैलो!
online_emote_laugh = हा हा!
online_emote_wow = वाह!
online_emote_oops = उफ़!
online_emote_applause = शाबाश!
online_emote_heart = शुक्रिया!

online_unsupported = इस ब्राउज़र में ऑनलाइन खेल नहीं चलता
online_unsupported_advice = दूसरा ब्राउज़र आज़माएँ। गेम का पता https से शुरू होना चाहिए।
online_no_script = ऑनलाइन खेल लोड नहीं हुआ
online_no_script_advice = इंटरनेट जाँचें, फिर रीलोड करें।
online_bad_setting = इस साइट पर ऑनलाइन खेल की सेटिंग गलत है
online_bad_setting_advice = साइट के मालिक से “{ $name }” जाँचने को कहें।
online_no_relay = कोई रिले जवाब नहीं दे रहा
online_no_relay_advice = रिले की मदद से खिलाड़ी एक-दूसरे को ढूँढते हैं। इंटरनेट जाँचें, या दूसरा नेटवर्क आज़माएँ।
online_unused = आप अब रूम से बाहर हैं
online_unused_advice = वहाँ आधे घंटे तक कुछ नहीं हुआ। वापस जाने के लिए फिर कोशिश करें।
online_nobody = इस रूम में कोई नहीं है
online_nobody_advice = दोस्त से कहें कि गेम खुला रखें, या नया लिंक भेजें।
online_no_path = आप दोनों के नेटवर्क जुड़ नहीं पा रहे
online_no_path_advice = दोस्त वाला Wi-Fi या कोई दूसरा नेटवर्क आज़माएँ। या चैलेंज भेजकर बारी-बारी खेलें।
online_full = यह रूम भर गया है
online_full_advice = इसमें 8 लोग हैं। किसी के जाने पर फिर कोशिश करें।
online_locked = यह रूम लॉक है
online_locked_advice = होस्ट से इसे खोलने को कहें, फिर कोशिश करें।
online_removed = होस्ट ने आपको हटा दिया है
online_removed_advice = चाहें तो अपना रूम बना लें।
online_room_newer = आपके दोस्त के पास गेम का नया वर्ज़न है
online_room_newer_advice = उसे पाने के लिए रीलोड करें, फिर दोबारा जुड़ें।
online_room_older = आपके दोस्त के पास गेम का पुराना वर्ज़न है
online_room_older_advice = दोस्त से रीलोड करने को कहें, फिर कोशिश करें।
online_elsewhere = आप दूसरे टैब से इस रूम में हैं
online_elsewhere_advice = वहीं खेलें, या यहाँ खेलने के लिए फिर कोशिश करें।
online_dropped = आपका और होस्ट का गेम मेल नहीं खा रहा
online_dropped_advice = रीलोड करें, फिर दोबारा जुड़ें।

online_try_again = फिर कोशिश करें
online_reload = रीलोड करें
online_challenge = चैलेंज का लिंक भेजें
online_other_room = दूसरा रूम
