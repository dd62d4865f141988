match_aim = 最後まで残ったヘビがラウンドの勝者。先に3回勝とう！
match_skip_round = 次のラウンドへ

match_rounds_won = 勝ったラウンド
match_length = 長さ

match_missing_keys = プレイヤー{ $number }には別のキーが必要だよ。
match_use_free_keys = プレイヤー{ $number }を{ $keys }にする
match_reset_keys = キーを全部リセット

match_ready = 動かすか、スタートをおしてね
match_deserted = だれも動かしていないので、ポーズ中
match_steer_for_next_round = 動かすと次のラウンドへ
match_autopilot = おまかせでプレイ中。動かすと交代
match_replay_caption = リプレイ・{ $round }・{ $step }／{ $steps }歩

match_side-anywhere = スワイプで動かす
match_side-left = 左側
match_side-right = 右側
match_side-top = 上側
match_side-bottom = 下側
match_side-top_left = 左上
match_side-top_right = 右上
match_side-bottom_left = 左下
match_side-bottom_right = 右下

match_devices_only_player = { $keys }、コントローラー、画面のスワイプでもOK
match_devices = コントローラー{ $gamepad }や、画面の自分側のスワイプでもOK

match_restart_title = 新しい試合を始める？
match_restart_consequence = この試合は終わりになるよ。
match_restart_is_loss = この試合は終わりになって、負けになるよ。
match_restart_confirm = 新しい試合へ

match_record =
    { $skill ->
        [easy] よわいライバルに{ $record }
       *[normal] ふつうのライバルに{ $record }
        [hard] つよいライバルに{ $record }
    }
match_watch_replay = リプレイを見る
match_change_players = メンバーを変える
