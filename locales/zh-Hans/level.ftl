level_numbered_title = { $number }. { $title }
level_aim = { $goal }。

level_card_label = 关卡
level_boss = 首领：{ $names }。
level_turn_based = 一步一动
level_turn_based_detail = 你不动，一切都不动。
level_target_steps = { $steps }步以内
level_target_score = 得到{ $score }分
level_ghost = 幽灵
level_ghost_result = { $steps }步，{ $score }分

level_undo = 撤销
level_start_over = 重来
level_map = 地图
level_watch_ghost = 看幽灵怎么玩
level_edit = 编辑
level_edit_copy = 改编这关
level_go_on = 继续
level_next = 下一关
level_skip = 跳过这关

level_slow_offer = 太快了？可以放慢玩，过关得一颗星。
level_go_slow = 放慢玩
level_go_full_speed = 恢复原速
level_target_slow = 慢速过关
level_slow_win = 想要更多星星，就用原速过关吧。

level_totals = { $steps }步，{ $score }分。
level_steps_taken = { $steps }步。
level_stars_earned = 获得{ $count }颗星，共{ $total }颗
level_next_star_steps = { $steps }步以内过关，就能得{ $stars }。
level_next_star_score = 拿到{ $score }分并过关，就能得{ $stars }。
level_all_stars = 这一关的星星你都集齐了。
level_practice = 练习得不到星星和链接。
level_ready_to_share = 你的关卡可以分享啦。
level_missed_goal = 目标：{ $goal }。
