direction_up = atas
direction_right = kanan
direction_down = bawah
direction_left = kiri

mode_name-classic = Klasik
mode_name-arcade = Arkade
mode_name-feast = Pesta
mode_name-arena = Arena
mode_name-chase = Kejar
mode_name-versus = Tanding

maze_name-none = Tidak ada
maze_name-box = Kotak
maze_name-tunnel = Terowongan
maze_name-mill = Kincir
maze_name-rails = Rel
maze_name-rooms = Bilik

maze_in_sentence-none = tidak ada
maze_in_sentence-box = kotak
maze_in_sentence-tunnel = terowongan
maze_in_sentence-mill = kincir
maze_in_sentence-rails = rel
maze_in_sentence-rooms = bilik

skill_name-easy = Mudah
skill_name-normal = Sedang
skill_name-hard = Sulit

player_person = Orang

speed_name-stroll = Santai
speed_name-slow = Lambat
speed_name-normal = Normal
speed_name-fast = Cepat
speed_name-blaze = Kilat
speed_name-manual = Per langkah

speed_below_stroll = Superlambat
speed_below_slow = Sangat lambat
speed_below_normal = Agak lambat
speed_above_normal = Agak cepat
speed_above_fast = Sangat cepat
speed_above_blaze = Supercepat

goal_apples = Makan { $count } apel
goal_exit =
    { $count ->
        [0] Capai pintu keluar
       *[other] Makan { $count } apel, lalu capai pintu keluar
    }
goal_steps = Bertahan { $count } langkah
goal_rivals = Bertahan paling lama

goal_kind_apples = Makan apel
goal_kind_exit = Capai pintu keluar
goal_kind_steps = Bertahan
goal_kind_rivals = Kalahkan rival
