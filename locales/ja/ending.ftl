ending_won = やったね！
ending_lost = ゲームオーバー
ending_practice = 練習は記録に残らないよ

ending_splits_label = 今回のタイムとベストタイム
ending_split_apples = リンゴ{ $apples }こ
ending_split_tied = 同じ

ending_leave = やめる
ending_race_best = ベストと勝負

ending_try_quest = クエストに出かけよう
ending_try_quest_detail = ステージをクリアして、星を集めよう。
ending_try_daily = デイリーをやってみよう
ending_try_daily_detail = みんなで同じゲーム。毎日変わるよ。
ending_try_versus = 対戦してみよう
ending_try_versus_detail = ライバルや友だちと勝負。
ending_try_twists = しかけをためそう
ending_try_twists_detail = ゲームが変わるしかけが{ $count }種類。
ending_try_mode = { $mode }をやってみよう
ending_try_mode_detail = まだあそんでいないモードだよ。
ending_try_editor = ステージを作ろう
ending_try_editor_detail = できたら友だちに送ろう。
