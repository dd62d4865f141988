game_menu = メニュー
game_3d = 3D
game_mute = 音を消す
game_full_screen = 全画面
game_help = ヘルプ

game_score = スコア
game_top_score = ベスト
game_ghost_score = ゴースト
game_steps = 歩数

game_area_label = ヘビゲーム。{ $keys }で動かす。
game_briefing_twists = しかけ

game_start_by_keys = { $keys }でスタート
game_start_by_swipe = スワイプでスタート
game_start_by_pad = スワイプか矢印タップでスタート
game_steer_by_keys = { $keys }で動かそう
game_steer_by_swipe = スワイプで動かそう
game_steer_by_pad = スワイプか矢印タップで動かそう

game_paused = ポーズ中
game_practice = 練習
game_another_day = 今日のデイリーじゃないよ
game_way_out = 線のとおりに進めばにげられるよ。動かしてみよう
game_autopilot_will_win = おまかせでボードをうめつくすよ。動かすと交代
game_autopilot_trying = おまかせでがんばり中。動かすと交代
game_blocked = 安全な方向を待ってるよ
game_best_so_far = ここまでのベストスコア
game_stalled = リンゴが食べられない？「おわる」をおしてね
game_can_finish = やめたいときは「おわる」をおしてね

game_start = スタート
game_pause = ポーズ
game_resume = つづける
game_play_again = もう1回
game_new = はじめから
game_today = 今日のゲーム
game_finish = おわる
game_rewind = まきもどし
game_hints = ヒント
game_autopilot = おまかせ
game_take_over = 交代する
game_fast_forward = 早送り×{ $rate }

game_restart_title = はじめからやる？
game_restart_consequence = このゲームは、スコア{ $score }で終わりになるよ。
game_restart_consequence_with_key = このゲームは、スコア{ $score }で終わりになるよ。よければ{ $key }をおしてね。
game_restart_confirm = はじめからやる
