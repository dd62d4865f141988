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

## The Daily screen.

daily_today = Today
daily_play_today = Play today's game
daily_best = Your best today: { $score }
daily_calendar = Calendar
daily_earlier_game = An earlier daily game
daily_open_earlier_game = Open
daily_earlier_month = Earlier month
daily_later_month = Later month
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
