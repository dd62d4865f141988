direction_up = yukarı
direction_right = sağ
direction_down = aşağı
direction_left = sol

mode_name-classic = Klasik
mode_name-arcade = Atari
mode_name-feast = Ziyafet
mode_name-arena = Arena
mode_name-chase = Kovalamaca
mode_name-versus = Kapışma

maze_name-none = Yok
maze_name-box = Kutu
maze_name-tunnel = Tünel
maze_name-mill = Değirmen
maze_name-rails = Raylar
maze_name-rooms = Odalar

maze_in_sentence-none = Yok
maze_in_sentence-box = Kutu
maze_in_sentence-tunnel = Tünel
maze_in_sentence-mill = Değirmen
maze_in_sentence-rails = Raylar
maze_in_sentence-rooms = Odalar

skill_name-easy = Kolay
skill_name-normal = Normal
skill_name-hard = Zor

player_person = İnsan

speed_name-stroll = Gezinti
speed_name-slow = Yavaş
speed_name-normal = Normal
speed_name-fast = Hızlı
speed_name-blaze = Şimşek
speed_name-manual = Adım adım

speed_below_stroll = Aşırı yavaş
speed_below_slow = Çok yavaş
speed_below_normal = Biraz yavaş
speed_above_normal = Biraz hızlı
speed_above_fast = Çok hızlı
speed_above_blaze = Aşırı hızlı

goal_apples = { $count } elma ye
goal_exit =
    { $count ->
        [0] Çıkışa ulaş
        [one] { $count } elma ye, sonra çıkışa ulaş
       *[other] { $count } elma ye, sonra çıkışa ulaş
    }
goal_steps = { $count } adım hayatta kal
goal_rivals = Hayatta kalan son yılan ol

goal_kind_apples = Elma ye
goal_kind_exit = Çıkışa ulaş
goal_kind_steps = Hayatta kal
goal_kind_rivals = Rakipleri yen
