ending_won = 你赢了！
ending_lost = 游戏结束
ending_practice = 练习不计入纪录

ending_splits_label = 本局用时和最快用时
ending_split_apples = { $apples }个苹果
ending_split_tied = 持平

ending_leave = 离开
ending_race_best = 和自己比拼

ending_try_quest = 去冒险吧
ending_try_quest_detail = 一路过关，收集星星。
ending_try_daily = 试试每日一局
ending_try_daily_detail = 大家玩同一局，每天更新。
ending_try_versus = 来场对战吧
ending_try_versus_detail = 和电脑对手或朋友比一比。
ending_try_twists = 玩点新花样
ending_try_twists_detail = 有{ $count }种花样，让游戏大变样。
ending_try_mode = 试试{ $mode }模式
ending_try_mode_detail = 这个你还没玩过呢。
ending_try_editor = 画个关卡吧
ending_try_editor_detail = 画好了发给朋友。
