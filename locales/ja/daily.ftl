daily_name = デイリー #{ $number }
daily_next_game = 次のゲームまで{ $hours }時間{ $minutes }分
daily_reminder = 🔥 { $streak }・今日のデイリーが待ってるよ

daily_medals = メダル
daily_medal_bronze = ブロンズ
daily_medal_silver = シルバー
daily_medal_gold = ゴールド
daily_medal_target_label = { $medal }、目標スコア
daily_medal_won_label = { $medal }ゲットずみ、目標スコア

daily_try =
    { $number ->
        [1] 1回目
       *[other] { $number }回目
    }
daily_later_try = リトライ
daily_will_be_result = これがきみの結果になるよ
daily_is_result = これがきみの結果だよ
daily_result =
    { $number ->
        [1] 1回目のスコアは{ $score }
       *[other] きみの結果は{ $score }（{ $number }回目）
    }
daily_your_result = きみの結果
daily_result_unfinished = まだとちゅう
daily_first_try_rule = 1回目のスコアがきみの結果。メダルは何回目でももらえるよ。

daily_streak_to_start = 今日お助けなしであそぶと、連続記録がスタート
daily_streak_at_stake = { $days }日の連続記録をつなぐには、今日もお助けなしで1回あそぼう
daily_streak = 🔥 連続記録：{ $days }日

daily_spare_days =
    { $count ->
        [0] お休みパスなし
       *[other] ❤️ お休みパス{ $count }まい
    }
daily_spare_rule = 1日休んでも、お休みパスが連続記録を守ってくれるよ。
daily_spare_used = お休みパスが連続記録を守った！
daily_spare_earned = お休みパスをゲット！
daily_spare_next = あと{ $days }日のプレイで、お休みパスがもらえるよ。
daily_spare_full = お休みパスはこれ以上持てないよ。

daily_today = 今日
daily_play_today = 今日のゲームであそぶ
daily_best = 今日のベスト：{ $score }
daily_calendar = カレンダー
daily_earlier_game = 前のデイリー
daily_open_earlier_game = 開く
daily_earlier_month = 前の月
daily_later_month = 次の月
daily_legend_kept = その日にあそんだ
daily_legend_spared = お休みパスでセーフ
daily_calendar_note = どの日のゲームでもメダルはもらえるよ。連続記録がのびるのは、今日のゲームだけ。

daily_monday = 月
daily_tuesday = 火
daily_wednesday = 水
daily_thursday = 木
daily_friday = 金
daily_saturday = 土
daily_sunday = 日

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
daily_day_score = スコア{ $score }
daily_day_kept = その日にあそんだ
daily_day_spared = お休みパスでセーフ
