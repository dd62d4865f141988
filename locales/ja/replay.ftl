replay_caption = リプレイ・最終スコア{ $score }・{ $step }／{ $steps }歩
replay_step = 歩数
replay_step_back = 1歩もどる
replay_step_forward = 1歩進む
replay_speed = スピード×{ $rate }
replay_watch_again = もう1回見る
replay_close = リプレイをとじる
replay_race = レース

replay_challenge_label = チャレンジ
replay_challenge_by = { $name }からのチャレンジ！
replay_challenge_nameless = 友だちからのチャレンジ！
replay_challenge_own = これはきみのゲームだよ。
replay_score_to_beat = 目標スコア
replay_watch = 見る

replay_progress_title = 長いゲームを開いているよ
replay_progress_label = チェックした歩数
replay_progress_percent = { $percent }%
