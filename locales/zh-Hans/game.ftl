game_menu = 菜单
game_3d = 3D
game_mute = 静音
game_full_screen = 全屏
game_help = 帮助

game_score = 得分
game_top_score = 最高
game_ghost_score = 幽灵
game_steps = 步数

game_area_label = 贪吃蛇。用{ $keys }控制方向。
game_briefing_twists = 花样

game_start_by_keys = 按{ $keys }开始
game_start_by_swipe = 滑动开始
game_start_by_pad = 滑动或点箭头开始
game_steer_by_keys = 按{ $keys }控制方向
game_steer_by_swipe = 滑动控制方向
game_steer_by_pad = 滑动或点箭头控制方向

game_paused = 已暂停
game_practice = 练习
game_another_day = 不是今天的每日一局
game_way_out = 沿着线走就能脱身。选个方向试试
game_autopilot_will_win = 自动驾驶会填满场地。选个方向就能接手
game_autopilot_trying = 自动驾驶正在努力。选个方向就能接手
game_blocked = 等你转到安全的方向
game_best_so_far = 目前的最高分
game_stalled = 吃不到苹果？点“结束”
game_can_finish = 不想玩了就点“结束”

game_start = 开始
game_pause = 暂停
game_resume = 继续
game_play_again = 再玩一次
game_new = 新游戏
game_today = 今天这局
game_finish = 结束
game_rewind = 回退
game_hints = 提示
game_autopilot = 自动驾驶
game_take_over = 我来
game_fast_forward = 快进×{ $rate }

game_restart_title = 开始新游戏？
game_restart_consequence = 这局会到此结束，得{ $score }分。
game_restart_consequence_with_key = 这局会到此结束，得{ $score }分。按{ $key }确认。
game_restart_confirm = 开始新游戏
