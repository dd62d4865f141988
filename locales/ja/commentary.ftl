seat_you = きみ
seat_player = プレイヤー{ $number }

rival_name-easy_2 = ピップ
rival_name-easy_3 = モモ
rival_name-easy_4 = ビビ
rival_name-normal_2 = レックス
rival_name-normal_3 = ルナ
rival_name-normal_4 = ジギー
rival_name-hard_2 = キバ
rival_name-hard_3 = ニクス
rival_name-hard_4 = ベックス

boss_name-level_8_seat_2 = サニー
boss_name-level_16_seat_2 = ランス
boss_name-level_16_seat_3 = パイク
boss_name-level_24_seat_2 = オルン
boss_name-level_32_seat_2 = ドロン
boss_name-level_40_seat_2 = エルドラ

round_title = ラウンド{ $round }・{ $wins }本先取
round_drawn = 引き分け！
round_won_by_you = このラウンドはきみの勝ち！
round_won = このラウンドは{ $name }の勝ち！
round_last_won_by_you = きみの勝ち！
round_last_won = { $name }の勝ち！

out_hit = { $who }が{ $piece }にぶつかった。
out_hit_wall = { $who }がカベにぶつかった。
out_hit_yourself = 自分の体にぶつかった。
out_you_hit_body = { $other }にぶつかった。
out_hit_own_body = { $who }が自分のしっぽにぶつかった。
out_hit_you = { $who }がきみにぶつかった。
out_hit_body = { $who }が{ $other }にぶつかった。

out_met_equal = 同じ大きさ！
out_you_were_bigger = きみのほうが大きかった！
out_other_was_bigger = { $other }のほうが大きかった！
out_you_had_fire = きみのほのおが決まった！
out_other_had_fire = { $other }のほのおが決まった！

out_you = きみはアウト。
out_other = { $name }はアウト。

spoken_round = ラウンド{ $round }。
spoken_round_get_ready = ラウンド{ $round }。よーい。
spoken_round_paused = ラウンド{ $round }でポーズ中。
spoken_deserted = だれも動かしていないので、ポーズ中。
spoken_wins_of_seat = { $name }：{ $wins }
spoken_steer_for_next_round = 動かすと次のラウンドへ。
