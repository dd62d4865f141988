hint_plain = 提示：向{ $way }
hint_with_warning = 前面有陷阱！提示：向{ $way }

banner_win = 你赢了！
banner_autopilot_win = 自动驾驶赢了！
banner_replay_win = 赢啦！

record_new = 新纪录！
record_new_in_race = 比拼新纪录！
record_with_new_apples = 随机苹果的游戏另有纪录：{ $best }分。
record_with_same_apples = 比拼和固定苹果的游戏另有纪录：{ $best }分。

best_beaten = 比你的最高分{ $best }多{ $gap }分
best_equalled = 追平了你的最高分
best_missed = 离你的最高分{ $best }还差{ $gap }分

race_ahead = 你领先幽灵{ $lead }分
race_behind = 幽灵领先{ $lead }分
race_even = 和幽灵打平
race_ahead_of_friend = 你领先{ $name } { $lead }分
race_behind_friend = { $name }领先{ $lead }分
race_even_with_friend = 和{ $name }打平
race_won = 你{ $own }比{ $other }赢了
race_lost = 你{ $own }比{ $other }输了
race_drawn = { $own }比{ $other }，平局
race_ghost_did_not_win = 幽灵没过关，你赢了它
race_won_on_points = 你以{ $own }分比{ $other }分赢了幽灵
race_lost_on_points = 幽灵仍以{ $other }分比{ $own }分领先
race_won_on_steps = 你以{ $own }步比{ $other }步赢了幽灵
race_lost_on_steps = 幽灵仍以{ $other }步比{ $own }步领先
race_drawn_in_level = 和幽灵战成平局

race_headline_won = 你赢了{ $name }！
race_headline_lost = { $name }赢了
race_headline_drawn = 和{ $name }战成平局
race_headline_lost_in_level = { $name }仍然领先
race_headline_won_nameless = 你赢了朋友！
race_headline_lost_nameless = 朋友赢了
race_headline_drawn_nameless = 平局
race_headline_won_own = 你赢了自己的幽灵！
race_headline_lost_own = 你的幽灵赢了

stopped_by_choice = 你选择了结束。
stopped_recording_ends = 回放到此结束。

spoken_sentence = { $phrase }。
spoken_neck_in_the_way = 脖子挡住了。
spoken_final_score = { $score }分。
spoken_way_out = 先向{ $way }走就能脱身。选个方向试试。
spoken_paused = 已暂停，朝{ $way }。
spoken_get_ready = 准备。选个方向就开始。
