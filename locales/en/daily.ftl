## The daily game.

daily_name = Daily #{ $number }
daily_next_game = Next game in { $hours } h { $minutes } min
daily_reminder = 🔥 { $streak } · Today's daily game is waiting

## Medals.

daily_medals = Medals
daily_medal_bronze = Bronze
daily_medal_silver = Silver
daily_medal_gold = Gold
# A screen reader speaks one of these labels, and then the score that wins the medal.
daily_medal_target_label = { $medal } at
daily_medal_won_label = { $medal }, won at

## Tries. The first that begins without help is the player's result.

daily_try =
    { $number ->
        [1] First try
       *[other] Try { $number }
    }
daily_later_try = A later try
daily_will_be_result = This will be your result
daily_is_result = This is your result
# $number is that of the try, which is 1 unless practice came first.
daily_result =
    { $number ->
        [1] Your first try scored { $score }
       *[other] Your result is { $score }, from try { $number }
    }
daily_your_result = Your result
daily_result_unfinished = Not finished yet
daily_first_try_rule = Your first try is your result. Any try can win a medal.

## The streak, which is the days in a row with a daily game.

daily_streak_to_start = Play today without help to start a streak
daily_streak_at_stake =
    { $days ->
        [one] Today still needs a game without help, to keep your streak of { $days } day
       *[other] Today still needs a game without help, to keep your streak of { $days } days
    }
daily_streak =
    { $days ->
        [one] 🔥 Streak: { $days } day
       *[other] 🔥 Streak: { $days } days
    }

## Spare days. A week of play earns one, and it covers one missed day.

daily_spare_days =
    { $count ->
        [0] No spare days
        [one] ❤️ { $count } spare day
       *[other] ❤️ { $count } spare days
    }
daily_spare_rule = Miss a day, and a spare day saves your streak.
daily_spare_used = A spare day saved your streak!
daily_spare_earned = You earned a spare day!
daily_spare_next =
    { $days ->
        [one] Play on { $days } more day to earn a spare day.
       *[other] Play on { $days } more days to earn a spare day.
    }
daily_spare_full = You cannot hold more spare days.

## The Daily screen.

daily_today = Today
daily_play_today = Play today's game
daily_best = Your best today: { $score }
daily_calendar = Calendar
daily_earlier_game = An earlier daily game
daily_open_earlier_game = Open
daily_earlier_month = Earlier month
daily_later_month = Later month
daily_legend_kept = Played that day
daily_legend_spared = Saved by a spare day
daily_calendar_note = Any day can be played for its medals. Only today's game adds to the streak.

daily_monday = Mon
daily_tuesday = Tue
daily_wednesday = Wed
daily_thursday = Thu
daily_friday = Fri
daily_saturday = Sat
daily_sunday = Sun

daily_month =
    { $month ->
        [1] January { $year }
        [2] February { $year }
        [3] March { $year }
        [4] April { $year }
        [5] May { $year }
        [6] June { $year }
        [7] July { $year }
        [8] August { $year }
        [9] September { $year }
        [10] October { $year }
        [11] November { $year }
       *[12] December { $year }
    }

## A day of the calendar as it is spoken, such as "3 May, score 12, Bronze".

daily_day =
    { $month ->
        [1] { $day } January
        [2] { $day } February
        [3] { $day } March
        [4] { $day } April
        [5] { $day } May
        [6] { $day } June
        [7] { $day } July
        [8] { $day } August
        [9] { $day } September
        [10] { $day } October
        [11] { $day } November
       *[12] { $day } December
    }
daily_day_score = score { $score }
daily_day_kept = played that day
daily_day_spared = saved by a spare day
