direction_up = 上
direction_right = 右
direction_down = 下
direction_left = 左

mode_name-classic = 经典
mode_name-arcade = 街机
mode_name-feast = 盛宴
mode_name-arena = 竞技场
mode_name-chase = 追逐
mode_name-versus = 对战

maze_name-none = 无
maze_name-box = 围墙
maze_name-tunnel = 隧道
maze_name-mill = 风车
maze_name-rails = 铁轨
maze_name-rooms = 小屋

maze_in_sentence-none = 无
maze_in_sentence-box = 围墙
maze_in_sentence-tunnel = 隧道
maze_in_sentence-mill = 风车
maze_in_sentence-rails = 铁轨
maze_in_sentence-rooms = 小屋

skill_name-easy = 简单
skill_name-normal = 普通
skill_name-hard = 困难

player_person = 真人

speed_name-stroll = 散步
speed_name-slow = 慢速
speed_name-normal = 正常
speed_name-fast = 快速
speed_name-blaze = 闪电
speed_name-manual = 一步一动

speed_below_stroll = 超级慢
speed_below_slow = 很慢
speed_below_normal = 有点慢
speed_above_normal = 有点快
speed_above_fast = 很快
speed_above_blaze = 超级快

goal_apples = 吃{ $count }个苹果
goal_exit =
    { $count ->
        [0] 到达出口
       *[other] 吃{ $count }个苹果，再到达出口
    }
goal_steps = 坚持{ $count }步
goal_rivals = 活到最后

goal_kind_apples = 吃苹果
goal_kind_exit = 到达出口
goal_kind_steps = 坚持到底
goal_kind_rivals = 打败对手
