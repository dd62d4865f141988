daily_name = 每日一局 #{ $number }
daily_next_game = { $hours }小时{ $minutes }分钟后更新
daily_reminder = 🔥 { $streak } · 今天的每日一局在等你

daily_medals = 奖牌
daily_medal_bronze = 铜牌
daily_medal_silver = 银牌
daily_medal_gold = 金牌
daily_medal_target_label = { $medal }，目标分数
daily_medal_won_label = 已获得{ $medal }，目标分数

daily_try =
    { $number ->
        [1] 第一次尝试
       *[other] 第{ $number }次尝试
    }
daily_later_try = 再次尝试
daily_will_be_result = 这次会记为你的成绩
daily_is_result = 这就是你的成绩
daily_result =
    { $number ->
        [1] 你第一次得了{ $score }分
       *[other] 你的成绩是{ $score }分，来自第{ $number }次尝试
    }
daily_your_result = 你的成绩
daily_result_unfinished = 还没玩完
daily_first_try_rule = 第一次的得分就是你的成绩。每次尝试都能赢奖牌。

daily_streak_to_start = 今天不靠辅助玩一局，就能开始连续打卡
daily_streak_at_stake = 今天还得不靠辅助玩一局，才能保住{ $days }天的连续打卡
daily_streak = 🔥 连续打卡：{ $days }天

daily_spare_days =
    { $count ->
        [0] 没有补签卡
       *[other] ❤️ { $count }张补签卡
    }
daily_spare_rule = 漏玩一天，补签卡会保住连续打卡。
daily_spare_used = 补签卡保住了你的连续打卡！
daily_spare_earned = 你得到了一张补签卡！
daily_spare_next = 再玩{ $days }天，就能得到一张补签卡。
daily_spare_full = 补签卡已经装满啦。

daily_today = 今天
daily_play_today = 玩今天这局
daily_best = 今日最高分：{ $score }
daily_calendar = 日历
daily_earlier_game = 往期每日一局
daily_open_earlier_game = 打开
daily_earlier_month = 上个月
daily_later_month = 下个月
daily_legend_kept = 当天玩过
daily_legend_spared = 用了补签卡
daily_calendar_note = 哪一天的都能玩，也都能赢奖牌。只有今天这局才算打卡。

daily_monday = 周一
daily_tuesday = 周二
daily_wednesday = 周三
daily_thursday = 周四
daily_friday = 周五
daily_saturday = 周六
daily_sunday = 周日

daily_month =
    { $month ->
        [1] { $year }年1月
        [2] { $year }年2月
        [3] { $year }年3月
        [4] { $year }年4月
        [5] { $year }年5月
        [6] { $year }年6月
        [7] { $year }年7月
        [8] { $year }年8月
        [9] { $year }年9月
        [10] { $year }年10月
        [11] { $year }年11月
       *[12] { $year }年12月
    }

daily_day =
    { $month ->
        [1] 1月{ $day }日
        [2] 2月{ $day }日
        [3] 3月{ $day }日
        [4] 4月{ $day }日
        [5] 5月{ $day }日
        [6] 6月{ $day }日
        [7] 7月{ $day }日
        [8] 8月{ $day }日
        [9] 9月{ $day }日
        [10] 10月{ $day }日
        [11] 11月{ $day }日
       *[12] 12月{ $day }日
    }
daily_day_score = { $score }分
daily_day_kept = 当天玩过
daily_day_spared = 用了补签卡
