replay_caption = 回放 · 最终得分{ $score } · 第{ $step }/{ $steps }步
replay_step = 步数
replay_step_back = 后退一步
replay_step_forward = 前进一步
replay_speed = 速度×{ $rate }
replay_watch_again = 再看一遍
replay_close = 关闭回放
replay_race = 比拼

replay_challenge_label = 挑战
replay_challenge_by = { $name }向你发起挑战！
replay_challenge_nameless = 朋友向你发起挑战！
replay_challenge_own = 这是你自己玩的一局。
replay_score_to_beat = 要超过的分数
replay_watch = 观看

replay_progress_title = 正在打开很长的一局
replay_progress_label = 已检查步数
replay_progress_percent = { $percent }%
