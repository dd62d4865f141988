labels_title_daily = डेली { $date }
labels_title_quest = सफ़र { $number }
labels_title_drawn_level = बनाया हुआ लेवल { $id }
labels_title_own_level = आपका लेवल
labels_untitled_level = बिना नाम का लेवल

labels_twists_joined = { $first } + { $next }
labels_twist_count = { $count } ट्विस्ट

labels_apples = { $count } सेब
labels_chosen_seed = वही सेब

labels_maze-box = डिब्बा भूलभुलैया
labels_maze-tunnel = सुरंग भूलभुलैया
labels_maze-mill = चक्की भूलभुलैया
labels_maze-rails = पटरी भूलभुलैया
labels_maze-rooms = कमरों की भूलभुलैया

labels_players = { $count } खिलाड़ी
labels_easy_rivals = { $count } आसान बॉट
labels_normal_rivals = { $count } नॉर्मल बॉट
labels_hard_rivals = { $count } मुश्किल बॉट

labels_steps = { $count } कदम
labels_time = { $minutes }:{ $seconds }.{ $tenths }
labels_wins_and_losses = { $wins } जीत, { $losses } हार

labels_turn_left = बाएँ मुड़ें
labels_turn_right = दाएँ मुड़ें
labels_straight_on = सीधे चलें
labels_switch_view = 2D या 3D

labels_back = वापस
labels_screen_board = बोर्ड
labels_screen_menu = Dragon Snake
labels_screen_versus = मुकाबला
labels_screen_twists = ट्विस्ट
labels_screen_custom = मनचाहा
labels_screen_records = रिकॉर्ड
labels_screen_settings = सेटिंग
labels_screen_wardrobe = अलमारी
labels_screen_calendar = डेली
labels_screen_quest = सफ़र
labels_screen_editor = एडिटर
labels_screen_online = ऑनलाइन
labels_screen_levels = मेरे लेवल

labels_rule_board = बोर्ड
labels_rule_columns = कॉलम
labels_rule_rows = पंक्तियाँ
labels_rule_apples = सेब
labels_rule_speed = स्पीड
labels_rule_step_delay = कदम का समय
labels_rule_maze = भूलभुलैया
labels_rule_twists = ट्विस्ट
