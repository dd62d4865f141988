labels_title_daily = Günün oyunu { $date }
labels_title_quest = Macera { $number }
labels_title_drawn_level = Çizilmiş bölüm { $id }
labels_title_own_level = Senin bölümün
labels_untitled_level = Adsız bölüm

labels_twists_joined = { $first } + { $next }
labels_twist_count = { $count } çeşni

labels_apples = { $count } elma
labels_chosen_seed = aynı elmalar

labels_maze-box = kutu labirenti
labels_maze-tunnel = tünel labirenti
labels_maze-mill = değirmen labirenti
labels_maze-rails = raylar labirenti
labels_maze-rooms = odalar labirenti

labels_players = { $count } oyuncu
labels_easy_rivals = { $count } kolay rakip
labels_normal_rivals = { $count } normal rakip
labels_hard_rivals = { $count } zor rakip

labels_steps = { $count } adım
labels_time = { $minutes }:{ $seconds },{ $tenths }
labels_wins_and_losses = { $wins } galibiyet, { $losses } yenilgi

labels_turn_left = Sola dön
labels_turn_right = Sağa dön
labels_straight_on = Düz git
labels_switch_view = 2D ya da 3D

labels_back = Geri
labels_screen_board = Alan
labels_screen_menu = Dragon Snake
labels_screen_versus = Kapışma
labels_screen_twists = Çeşniler
labels_screen_custom = Özel oyun
labels_screen_records = Rekorlar
labels_screen_settings = Ayarlar
labels_screen_wardrobe = Gardırop
labels_screen_calendar = Günün oyunu
labels_screen_quest = Macera
labels_screen_editor = Editör
labels_screen_online = Çevrim içi
labels_screen_levels = Bölümlerim

labels_rule_board = Alan
labels_rule_columns = Sütun
labels_rule_rows = Satır
labels_rule_apples = Elma
labels_rule_speed = Hız
labels_rule_step_delay = Adım süresi
labels_rule_maze = Labirent
labels_rule_twists = Çeşniler
