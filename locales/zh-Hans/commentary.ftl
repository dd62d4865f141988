seat_you = 你
seat_player = 玩家{ $number }

rival_name-easy_2 = 皮皮
rival_name-easy_3 = 桃桃
rival_name-easy_4 = 比比
rival_name-normal_2 = 雷克
rival_name-normal_3 = 露娜
rival_name-normal_4 = 奇奇
rival_name-hard_2 = 尖牙
rival_name-hard_3 = 夜影
rival_name-hard_4 = 煞星

boss_name-level_8_seat_2 = 小葵
boss_name-level_16_seat_2 = 阿枪
boss_name-level_16_seat_3 = 阿矛
boss_name-level_24_seat_2 = 奥伦
boss_name-level_32_seat_2 = 阿雾
boss_name-level_40_seat_2 = 艾德拉

round_title = 第{ $round }回合 · 先赢{ $wins }回合获胜
round_drawn = 平局！
round_won_by_you = 这回合你赢了！
round_won = 这回合{ $name }赢了！
round_last_won_by_you = 你赢了！
round_last_won = { $name }赢了！

out_hit = { $who }撞到了{ $piece }。
out_hit_wall = { $who }撞到了墙。
out_hit_yourself = 你撞到了自己。
out_you_hit_body = 你撞到了{ $other }。
out_hit_own_body = { $who }撞到了自己的尾巴。
out_hit_you = { $who }撞到了你。
out_hit_body = { $who }撞到了{ $other }。

out_met_equal = 一样大！
out_you_were_bigger = 你更大！
out_other_was_bigger = { $other }更大！
out_you_had_fire = 你会喷火！
out_other_had_fire = { $other }会喷火！

out_you = 你出局了。
out_other = { $name }出局了。

spoken_round = 第{ $round }回合。
spoken_round_get_ready = 第{ $round }回合。准备。
spoken_round_paused = 第{ $round }回合，已暂停。
spoken_deserted = 没人操作，已暂停。
spoken_wins_of_seat = { $name }：{ $wins }
spoken_steer_for_next_round = 选个方向，开始下一回合。
