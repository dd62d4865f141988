versus_two_players = 双人对战
versus_two_players_detail = 共用键盘或屏幕。
versus_two_players_timed = 两个人不能一步一动，所以蛇会一直跑。
versus_one_rival = 一个对手
versus_one_rival_detail = 你和电脑比一比。
versus_three_rivals = 三个对手
versus_three_rivals_detail = 四条蛇，看谁活到最后！
versus_online_detail = 发个链接给朋友。

versus_share_rules = 分享规则
versus_size = 大小
versus_size_small = 小
versus_size_normal = 中
versus_size_large = 大
versus_size_vast = 超大
versus_size_tall = 竖长
versus_speed_default = 默认

versus_seats = 玩家
versus_seat = 玩家{ $number }
versus_seat_human = 真人
versus_seat_rival = 对手
versus_seat_empty = 空位
versus_seat_keys = 玩家{ $number }的按键
versus_rivals = 对手
versus_skill = 难度
versus_first_gamepad = 第一个手柄
