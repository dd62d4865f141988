level_numbered_title = { $number }. { $title }
level_aim = { $goal }。

level_card_label = ステージ
level_boss = ボス：{ $names }。
level_turn_based = 1歩ずつ
level_turn_based_detail = きみが動くまで、何も動かないよ。
level_target_steps = { $steps }歩以内
level_target_score = スコア{ $score }以上
level_ghost = ゴースト
level_ghost_result = { $steps }歩、スコア{ $score }

level_undo = もどす
level_start_over = はじめから
level_map = マップ
level_watch_ghost = ゴーストを見る
level_edit = 手直し
level_edit_copy = コピーして作る
level_go_on = 次へ
level_next = 次のステージ
level_skip = ステージをとばす

level_slow_offer = 速すぎる？ゆっくりにもできるよ。星は1つ。
level_go_slow = ゆっくりにする
level_go_full_speed = もとの速さ
level_target_slow = ゆっくりでクリア
level_slow_win = 星をふやすには、もとの速さでクリアしよう。

level_totals = { $steps }歩、スコア{ $score }。
level_steps_taken = { $steps }歩。
level_stars_earned = 星{ $total }こ中{ $count }こ
level_next_star_steps = { $steps }歩以内でクリアすると{ $stars }。
level_next_star_score = スコア{ $score }以上でクリアすると{ $stars }。
level_all_stars = このステージの星は全部集めたよ。
level_practice = 練習では、星もリンクももらえないよ。
level_ready_to_share = ステージをシェアできるようになったよ。
level_missed_goal = 目標：{ $goal }。
