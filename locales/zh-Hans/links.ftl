link_bad_value = 链接里的{ $name }不能是“{ $value }”。可以填{ $accepts }。
link_quest_has_own_rules = 冒险关卡有自己的规则，所以没有采用链接里的规则。
link_daily_has_own_rules = 每日一局人人都一样，所以没有采用链接里的其他规则。
link_seats_need_versus = 玩家、对手和难度只用于mode=versus，所以没用上。
link_plain_seats_instead = { $cause }已改成一名玩家对一个对手。
link_plain_mode_instead = { $cause }已改成普通的{ $mode }。

link_accepts_range = { $least }到{ $most }
link_accepts_level = 1到{ $last }的关卡编号
link_accepts_date = YYYY-MM-DD格式的日期，或者today
link_accepts_seed = 0到{ $most }的整数
link_accepts_size = “列数x行数”，都在5到64之间
link_accepts_speed = 30到1000（每步毫秒数）、{ $names }
link_accepts_twists = none，或者从{ $names }里选几个
