labels_title_daily = 每日一局 { $date }
labels_title_quest = 冒险第{ $number }关
labels_title_drawn_level = 自制关卡 { $id }
labels_title_own_level = 你的关卡
labels_untitled_level = 未命名关卡

labels_twists_joined = { $first }+{ $next }
labels_twist_count = { $count }种花样

labels_apples = { $count }个苹果
labels_chosen_seed = 固定苹果

labels_maze-box = 围墙迷宫
labels_maze-tunnel = 隧道迷宫
labels_maze-mill = 风车迷宫
labels_maze-rails = 铁轨迷宫
labels_maze-rooms = 小屋迷宫

labels_players = { $count }名玩家
labels_easy_rivals = { $count }个简单对手
labels_normal_rivals = { $count }个普通对手
labels_hard_rivals = { $count }个困难对手

labels_steps = { $count }步
labels_time = { $minutes }:{ $seconds }.{ $tenths }
labels_wins_and_losses = { $wins }胜{ $losses }负

labels_turn_left = 左转
labels_turn_right = 右转
labels_straight_on = 直行
labels_switch_view = 2D/3D

labels_back = 返回
labels_screen_board = 场地
labels_screen_menu = Dragon Snake
labels_screen_versus = 对战
labels_screen_twists = 花样
labels_screen_custom = 自定义
labels_screen_records = 纪录
labels_screen_settings = 设置
labels_screen_wardrobe = 衣柜
labels_screen_calendar = 每日一局
labels_screen_quest = 冒险
labels_screen_editor = 编辑器
labels_screen_online = 联机
labels_screen_levels = 我的关卡

labels_rule_board = 场地
labels_rule_columns = 列数
labels_rule_rows = 行数
labels_rule_apples = 苹果
labels_rule_speed = 速度
labels_rule_step_delay = 每步间隔
labels_rule_maze = 迷宫
labels_rule_twists = 花样
