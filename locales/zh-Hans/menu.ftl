menu_play = 开玩
menu_leave_race = 退出比拼
menu_race_against = 和{ $score }分比拼
menu_top_score = 最高分{ $score }
menu_watch = 看演示

menu_modes = 模式
menu_classic_summary = 边吃边长，别撞上
menu_arcade_summary = 越来越快
menu_feast_summary = 超大场地，超大苹果
menu_arena_summary = 3D世界里的长蛇
menu_chase_summary = 苹果长了翅膀

menu_unfinished = 没玩完的游戏
menu_show_more = 再显示{ $count }个
menu_unfinished_race = 比拼
menu_unfinished_practice = 练习
menu_continue = 继续
menu_discard = 放弃
