records_games = 局数
records_wins = 获胜
records_apples = 苹果
records_steps = 步数
records_against_rivals = 和对手的比赛

records_filter = 显示哪些游戏
records_filter_all = 全部
records_filter_daily = 每日一局
records_filter_levels = 关卡
records_empty = 玩一局，纪录就会出现在这里。
records_show_more = 显示更多

records_best_split = 最快吃{ $apples }个
records_split = { $apples }个苹果用了{ $time }
records_latest_run = 最近 · { $date }
records_replay = 回放
records_race = 比拼
records_share = 分享
records_copy_result = 复制成绩
records_remove = 移除
records_recent_scores = 最近得分
records_chart = 得分，从旧到新：{ $scores }

records_match_rounds = { $most }比{ $next }
records_match_tied = 目前{ $most }比{ $most }打平。
records_match_you_lead = 你{ $most }比{ $next }领先。
records_match_leads = { $name }以{ $most }比{ $next }领先。
records_match_you_won = 你{ $most }比{ $next }获胜。
records_match_won = { $name }以{ $most }比{ $next }获胜。
records_match_stopped_tied = 停止时{ $most }比{ $most }打平。
records_match_you_led = 停止时你{ $most }比{ $next }领先。
records_match_led = 停止时{ $name }以{ $most }比{ $next }领先。
records_level_you_won = 你赢了。
records_level_won = { $name }赢了。
records_match_first_seat = 第一位玩家赢了{ $count }个回合。
records_matches = { $count }场比赛

records_backup_advice = 纪录只存在这个浏览器里。导出一份更保险，也方便搬到别处。
records_home_screen_advice = 主屏幕上的游戏有单独的纪录：在一边导出，再到另一边导入。
records_export = 导出
records_import = 导入
