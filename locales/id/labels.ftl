labels_title_daily = Harian { $date }
labels_title_quest = Jelajah { $number }
labels_title_drawn_level = Level buatan { $id }
labels_title_own_level = Levelmu
labels_untitled_level = Level tanpa judul

labels_twists_joined = { $first } + { $next }
labels_twist_count = { $count } variasi

labels_apples = { $count } apel
labels_chosen_seed = apel sama

labels_maze-box = labirin kotak
labels_maze-tunnel = labirin terowongan
labels_maze-mill = labirin kincir
labels_maze-rails = labirin rel
labels_maze-rooms = labirin bilik

labels_players = { $count } pemain
labels_easy_rivals = { $count } rival mudah
labels_normal_rivals = { $count } rival sedang
labels_hard_rivals = { $count } rival sulit

labels_steps = { $count } langkah
labels_time = { $minutes }:{ $seconds },{ $tenths }
labels_wins_and_losses = { $wins } menang, { $losses } kalah

labels_turn_left = Belok kiri
labels_turn_right = Belok kanan
labels_straight_on = Lurus
labels_switch_view = 2D atau 3D

labels_back = Kembali
labels_screen_board = Papan
labels_screen_menu = Dragon Snake
labels_screen_versus = Tanding
labels_screen_twists = Variasi
labels_screen_custom = Kustom
labels_screen_records = Rekor
labels_screen_settings = Setelan
labels_screen_wardrobe = Lemari
labels_screen_calendar = Harian
labels_screen_quest = Jelajah
labels_screen_editor = Editor
labels_screen_online = Online
labels_screen_levels = Levelku

labels_rule_board = Papan
labels_rule_columns = Kolom
labels_rule_rows = Baris
labels_rule_apples = Apel
labels_rule_speed = Kecepatan
labels_rule_step_delay = Selang langkah
labels_rule_maze = Labirin
labels_rule_twists = Variasi
