game_menu = मेन्यू
game_3d = 3D
game_mute = आवाज़ बंद
game_full_screen = फ़ुल स्क्रीन
game_help = मदद

game_score = स्कोर
game_top_score = टॉप
game_ghost_score = भूत
game_steps = कदम

game_area_label = साँप का खेल। { $keys } से चलाएँ।
game_briefing_twists = ट्विस्ट

game_start_by_keys = शुरू करने के लिए { $keys } दबाएँ
game_start_by_swipe = शुरू करने के लिए स्वाइप करें
game_start_by_pad = शुरू करने के लिए स्वाइप करें या तीर दबाएँ
game_steer_by_keys = मुड़ने के लिए { $keys } दबाएँ
game_steer_by_swipe = मुड़ने के लिए स्वाइप करें
game_steer_by_pad = मुड़ने के लिए स्वाइप करें या तीर दबाएँ

game_paused = गेम रुका है
game_practice = प्रैक्टिस
game_another_day = यह आज का डेली गेम नहीं है
game_way_out = लाइन बचने का रास्ता दिखा रही है। उस पर चलकर देखें
game_autopilot_will_win = ऑटोपायलट पूरा बोर्ड भर देगा। खुद चलाने के लिए मुड़ें
game_autopilot_trying = ऑटोपायलट पूरी कोशिश कर रहा है। खुद चलाने के लिए मुड़ें
game_blocked = सही मोड़ का इंतज़ार है
game_best_so_far = अब तक का बेस्ट स्कोर
game_stalled = खाने को सेब नहीं? “खत्म करें” दबाएँ
game_can_finish = मन भर जाए, तो “खत्म करें” दबाएँ

game_start = शुरू करें
game_pause = रोकें
game_resume = जारी रखें
game_play_again = फिर खेलें
game_new = नया गेम
game_today = आज का गेम
game_finish = खत्म करें
game_rewind = रिवाइंड
game_hints = हिंट
game_autopilot = ऑटोपायलट
game_take_over = खुद चलाएँ
game_fast_forward = तेज़ चलाएँ ×{ $rate }

game_restart_title = नया गेम शुरू करें?
game_restart_consequence = यह गेम यहीं, { $score } के स्कोर पर खत्म हो जाएगा।
game_restart_consequence_with_key = यह गेम यहीं, { $score } के स्कोर पर खत्म हो जाएगा। पक्का हो, तो { $key } दबाएँ।
game_restart_confirm = नया गेम शुरू करें
