home_ways = 更多玩法
home_quest = 冒险
home_quest_line =
    { $stars ->
        [0] 5个世界，40关
       *[other] 你有{ $stars }颗★
    }
home_daily = 每日一局
home_daily_line =
    { $streak ->
        [0] 每天都更新
       *[other] 已连续{ $streak }天
    }
home_versus = 对战
home_versus_line = 最多4条蛇
home_online_line = 多远都能一起玩
home_online_in_room = 回到房间
home_twists = 花样
home_twists_line = { $count }种新规则等你试

home_bright_look = 缤纷画风
