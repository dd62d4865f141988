hint_plain = ヒント：{ $way }
hint_with_warning = この先キケン！ヒント：{ $way }

banner_win = やったね！
banner_autopilot_win = おまかせでクリア！
banner_replay_win = クリア！

record_new = 新記録！
record_new_in_race = レース新記録！
record_with_new_apples = 新しいリンゴのゲームの記録は別で、{ $best }だよ。
record_with_same_apples = レースや同じリンゴのゲームの記録は別で、{ $best }だよ。

best_beaten = ベストの{ $best }を{ $gap }点こえた
best_equalled = ベストと同じ
best_missed = ベストの{ $best }まであと{ $gap }点

race_ahead = ゴーストに{ $lead }点リード
race_behind = ゴーストが{ $lead }点リード
race_even = ゴーストと同点
race_ahead_of_friend = { $name }に{ $lead }点リード
race_behind_friend = { $name }が{ $lead }点リード
race_even_with_friend = { $name }と同点
race_won = { $own }対{ $other }で勝ち
race_lost = { $own }対{ $other }で負け
race_drawn = { $own }対{ $other }で引き分け
race_ghost_did_not_win = クリアできなかったゴーストに勝った
race_won_on_points = { $own }点対{ $other }点でゴーストに勝った
race_lost_on_points = { $other }点対{ $own }点で、まだゴーストが上
race_won_on_steps = { $own }歩対{ $other }歩でゴーストに勝った
race_lost_on_steps = { $other }歩対{ $own }歩で、まだゴーストが上
race_drawn_in_level = ゴーストと引き分け

race_headline_won = { $name }に勝った！
race_headline_lost = { $name }の勝ち
race_headline_drawn = { $name }と引き分け
race_headline_lost_in_level = まだ{ $name }が上
race_headline_won_nameless = 友だちに勝った！
race_headline_lost_nameless = 友だちの勝ち
race_headline_drawn_nameless = 引き分け
race_headline_won_own = 自分のゴーストに勝った！
race_headline_lost_own = 自分のゴーストの勝ち

stopped_by_choice = ここでおしまいにしたよ。
stopped_recording_ends = リプレイはここまで。

spoken_sentence = { $phrase }。
spoken_neck_in_the_way = 首があって進めない。
spoken_final_score = スコア{ $score }。
spoken_way_out = にげ道は、まず{ $way }。動かしてみよう。
spoken_paused = ポーズ中、{ $way }向き。
spoken_get_ready = よーい。動かすとスタート。
