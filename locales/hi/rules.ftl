direction_up = ऊपर
direction_right = दाएँ
direction_down = नीचे
direction_left = बाएँ

mode_name-classic = क्लासिक
mode_name-arcade = आर्केड
mode_name-feast = दावत
mode_name-arena = अखाड़ा
mode_name-chase = पकड़म-पकड़ाई
mode_name-versus = मुकाबला

maze_name-none = कोई नहीं
maze_name-box = डिब्बा
maze_name-tunnel = सुरंग
maze_name-mill = चक्की
maze_name-rails = पटरी
maze_name-rooms = कमरे

maze_in_sentence-none = कोई नहीं
maze_in_sentence-box = डिब्बा
maze_in_sentence-tunnel = सुरंग
maze_in_sentence-mill = चक्की
maze_in_sentence-rails = पटरी
maze_in_sentence-rooms = कमरे

skill_name-easy = आसान
skill_name-normal = नॉर्मल
skill_name-hard = मुश्किल

player_person = इंसान

speed_name-stroll = कछुआ चाल
speed_name-slow = धीमी
speed_name-normal = नॉर्मल
speed_name-fast = तेज़
speed_name-blaze = तूफ़ानी
speed_name-manual = कदम-कदम

speed_below_stroll = बेहद धीमी
speed_below_slow = बहुत धीमी
speed_below_normal = थोड़ी धीमी
speed_above_normal = थोड़ी तेज़
speed_above_fast = बहुत तेज़
speed_above_blaze = बेहद तेज़

goal_apples = { $count } सेब खाएँ
goal_exit =
    { $count ->
        [0] एग्ज़िट तक पहुँचें
        [one] { $count } सेब खाएँ, फिर एग्ज़िट तक पहुँचें
       *[other] { $count } सेब खाएँ, फिर एग्ज़िट तक पहुँचें
    }
goal_steps = { $count } कदम तक टिकें
goal_rivals = आखिर तक टिकें

goal_kind_apples = सेब खाएँ
goal_kind_exit = एग्ज़िट तक पहुँचें
goal_kind_steps = टिके रहें
goal_kind_rivals = बॉट को हराएँ
