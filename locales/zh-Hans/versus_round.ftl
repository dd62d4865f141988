match_aim = 活到最后的蛇赢下这回合。先赢3个回合吧！
match_skip_round = 跳到下一回合

match_rounds_won = 获胜回合
match_length = 长度

match_missing_keys = 玩家{ $number }需要换一组按键。
match_use_free_keys = 让玩家{ $number }用{ $keys }
match_reset_keys = 重置全部按键

match_ready = 选个方向，或点“开始”
match_deserted = 没人操作，已暂停
match_steer_for_next_round = 选个方向，开始下一回合
match_autopilot = 自动驾驶中。选个方向就能接手
match_replay_caption = 回放 · { $round } · 第{ $step }/{ $steps }步

match_side-anywhere = 滑动控制方向
match_side-left = 左边
match_side-right = 右边
match_side-top = 上方
match_side-bottom = 下方
match_side-top_left = 左上
match_side-top_right = 右上
match_side-bottom_left = 左下
match_side-bottom_right = 右下

match_devices_only_player = 也可以用{ $keys }、任意手柄，或者随处滑动
match_devices = 也可以用手柄{ $gamepad }，或者在屏幕上你的那一边滑动

match_restart_title = 开始新比赛？
match_restart_consequence = 这场比赛会结束。
match_restart_is_loss = 这场比赛会结束，并且算你输。
match_restart_confirm = 开始新比赛

match_record =
    { $skill ->
        [easy] 对战简单对手：{ $record }
       *[normal] 对战普通对手：{ $record }
        [hard] 对战困难对手：{ $record }
    }
match_watch_replay = 看回放
match_change_players = 更换玩家
