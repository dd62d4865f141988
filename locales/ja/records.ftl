records_games = ゲーム数
records_wins = 勝ち
records_apples = リンゴ
records_steps = 歩数
records_against_rivals = ライバルとの試合

records_filter = 見るゲーム
records_filter_all = すべて
records_filter_daily = デイリー
records_filter_levels = ステージ
records_empty = あそぶと、ここに記録が出るよ。
records_show_more = もっと見る

records_best_split = リンゴ{ $apples }こ（最速）
records_split = リンゴ{ $apples }こまで{ $time }
records_latest_run = 最新・{ $date }
records_replay = リプレイ
records_race = レース
records_share = シェア
records_copy_result = 結果をコピー
records_remove = 消す
records_recent_scores = 最近のスコア
records_chart = スコア（古い順）：{ $scores }

records_match_rounds = { $most }対{ $next }
records_match_tied = { $most }対{ $most }で同点。
records_match_you_lead = { $most }対{ $next }できみがリード。
records_match_leads = { $most }対{ $next }で{ $name }がリード。
records_match_you_won = { $most }対{ $next }できみの勝ち。
records_match_won = { $most }対{ $next }で{ $name }の勝ち。
records_match_stopped_tied = { $most }対{ $most }の同点で中止。
records_match_you_led = { $most }対{ $next }できみがリードしたまま中止。
records_match_led = { $most }対{ $next }で{ $name }がリードしたまま中止。
records_level_you_won = きみの勝ち。
records_level_won = { $name }の勝ち。
records_match_first_seat = プレイヤー1が{ $count }ラウンド勝った。
records_matches = { $count }試合

records_backup_advice = 記録はこのブラウザの中だけにあるよ。書き出しておくと安心で、引っこしもできるよ。
records_home_screen_advice = ホーム画面のゲームは、記録が別になっているよ。かたほうで書き出して、もうかたほうで読みこんでね。
records_export = 書き出す
records_import = 読みこむ
