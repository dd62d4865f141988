match_aim = जो साँप आखिर तक बचे, राउंड उसका। 3 राउंड जीतें!
match_skip_round = सीधे अगला राउंड

match_rounds_won = जीते राउंड
match_length = लंबाई

match_missing_keys = खिलाड़ी { $number } को दूसरे बटन चाहिए।
match_use_free_keys = खिलाड़ी { $number } को { $keys } दें
match_reset_keys = सारे बटन रीसेट करें

match_ready = दिशा चुनें या “शुरू करें” दबाएँ
match_deserted = गेम रुका है, क्योंकि कोई खेल नहीं रहा
match_steer_for_next_round = अगले राउंड के लिए कोई दिशा चुनें
match_autopilot = ऑटोपायलट खेल रहा है। खुद चलाने के लिए मुड़ें
match_replay_caption = रीप्ले · { $round } · कदम { $step } / { $steps }

match_side-anywhere = स्वाइप से मुड़ें
match_side-left = बाईं ओर
match_side-right = दाईं ओर
match_side-top = ऊपरी सिरा
match_side-bottom = निचला सिरा
match_side-top_left = ऊपर बाएँ
match_side-top_right = ऊपर दाएँ
match_side-bottom_left = नीचे बाएँ
match_side-bottom_right = नीचे दाएँ

match_devices_only_player = या { $keys }, कोई भी गेमपैड, या कहीं भी स्वाइप
match_devices = या गेमपैड { $gamepad }, या स्क्रीन के अपने हिस्से में स्वाइप

match_restart_title = नया मैच शुरू करें?
match_restart_consequence = यह मैच खत्म हो जाएगा।
match_restart_is_loss = यह मैच खत्म हो जाएगा, और हार मानी जाएगी।
match_restart_confirm = नया मैच शुरू करें

match_record =
    { $skill ->
        [easy] आसान बॉट के खिलाफ़: { $record }
       *[normal] नॉर्मल बॉट के खिलाफ़: { $record }
        [hard] मुश्किल बॉट के खिलाफ़: { $record }
    }
match_watch_replay = रीप्ले देखें
match_change_players = खिलाड़ी बदलें
