labels_title_daily = デイリー { $date }
labels_title_quest = クエスト{ $number }
labels_title_drawn_level = 手作りステージ { $id }
labels_title_own_level = きみのステージ
labels_untitled_level = 名なしのステージ

labels_twists_joined = { $first }＋{ $next }
labels_twist_count = しかけ{ $count }こ

labels_apples = リンゴ{ $count }こ
labels_chosen_seed = 同じリンゴ

labels_maze-box = はこめいろ
labels_maze-tunnel = トンネルめいろ
labels_maze-mill = 風車めいろ
labels_maze-rails = レールめいろ
labels_maze-rooms = 小部屋めいろ

labels_players = プレイヤー{ $count }人
labels_easy_rivals = よわいライバル{ $count }体
labels_normal_rivals = ふつうのライバル{ $count }体
labels_hard_rivals = つよいライバル{ $count }体

labels_steps = { $count }歩
labels_time = { $minutes }:{ $seconds }.{ $tenths }
labels_wins_and_losses = { $wins }勝{ $losses }敗

labels_turn_left = 左に曲がる
labels_turn_right = 右に曲がる
labels_straight_on = まっすぐ
labels_switch_view = 2D／3D

labels_back = もどる
labels_screen_board = ボード
labels_screen_menu = Dragon Snake
labels_screen_versus = 対戦
labels_screen_twists = しかけ
labels_screen_custom = カスタム
labels_screen_records = 記録
labels_screen_settings = せってい
labels_screen_wardrobe = きせかえ
labels_screen_calendar = デイリー
labels_screen_quest = クエスト
labels_screen_editor = エディター
labels_screen_online = オンライン
labels_screen_levels = マイステージ

labels_rule_board = ボード
labels_rule_columns = 横
labels_rule_rows = たて
labels_rule_apples = リンゴ
labels_rule_speed = スピード
labels_rule_step_delay = 1歩の時間
labels_rule_maze = めいろ
labels_rule_twists = しかけ
