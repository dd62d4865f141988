daily_name = Игра дня № { $number }
daily_next_game = Новая игра через { $hours } ч { $minutes } мин
daily_reminder = 🔥 { $streak } · Тебя ждёт игра дня

daily_medals = Медали
daily_medal_bronze = Бронза
daily_medal_silver = Серебро
daily_medal_gold = Золото
daily_medal_target_label = { $medal }, нужен счёт
daily_medal_won_label = { $medal } уже есть, счёт от

daily_try =
    { $number ->
        [1] Первая попытка
       *[other] Попытка { $number }
    }
daily_later_try = Повторная попытка
daily_will_be_result = Это будет твой результат
daily_is_result = Это твой результат
daily_result =
    { $number ->
        [1] Счёт в первой попытке: { $score }
       *[other] Твой результат: { $score }, с попытки { $number }
    }
daily_your_result = Твой результат
daily_result_unfinished = Ещё не доиграно
daily_first_try_rule = В результат идёт первая попытка. Медаль можно взять в любой.

daily_streak_to_start = Сыграй сегодня без помощи и начни серию
daily_streak_at_stake =
    { $days ->
        [one] Сыграй сегодня без помощи, чтобы сохранить серию в { $days } день
        [few] Сыграй сегодня без помощи, чтобы сохранить серию в { $days } дня
       *[many] Сыграй сегодня без помощи, чтобы сохранить серию в { $days } дней
    }
daily_streak =
    { $days ->
        [one] 🔥 Серия: { $days } день
        [few] 🔥 Серия: { $days } дня
       *[many] 🔥 Серия: { $days } дней
    }

daily_spare_days =
    { $count ->
        [0] Запасных дней нет
        [one] ❤️ { $count } запасной день
        [few] ❤️ { $count } запасных дня
       *[many] ❤️ { $count } запасных дней
    }
daily_spare_rule = Пропустишь день — запасной спасёт твою серию.
daily_spare_used = Запасной день спас твою серию!
daily_spare_earned = Ты получаешь запасной день!
daily_spare_next =
    { $days ->
        [one] Играй ещё { $days } день — и получишь запасной.
        [few] Играй ещё { $days } дня — и получишь запасной.
       *[many] Играй ещё { $days } дней — и получишь запасной.
    }
daily_spare_full = Больше запасных дней не накопить.

daily_today = Сегодня
daily_play_today = Начать игру дня
daily_best = Твой рекорд сегодня: { $score }
daily_calendar = Календарь
daily_earlier_game = Прошлая игра дня
daily_open_earlier_game = Открыть
daily_earlier_month = Предыдущий месяц
daily_later_month = Следующий месяц
daily_legend_kept = Сыграно в тот день
daily_legend_spared = Выручил запасной день
daily_calendar_note = Медали можно взять за любой день. В серию идёт только сегодняшняя игра.

daily_monday = Пн
daily_tuesday = Вт
daily_wednesday = Ср
daily_thursday = Чт
daily_friday = Пт
daily_saturday = Сб
daily_sunday = Вс

daily_month =
    { $month ->
        [1] Январь { $year }
        [2] Февраль { $year }
        [3] Март { $year }
        [4] Апрель { $year }
        [5] Май { $year }
        [6] Июнь { $year }
        [7] Июль { $year }
        [8] Август { $year }
        [9] Сентябрь { $year }
        [10] Октябрь { $year }
        [11] Ноябрь { $year }
       *[12] Декабрь { $year }
    }

daily_day =
    { $month ->
        [1] { $day } января
        [2] { $day } февраля
        [3] { $day } марта
        [4] { $day } апреля
        [5] { $day } мая
        [6] { $day } июня
        [7] { $day } июля
        [8] { $day } августа
        [9] { $day } сентября
        [10] { $day } октября
        [11] { $day } ноября
       *[12] { $day } декабря
    }
daily_day_score = счёт { $score }
daily_day_kept = сыграно в тот день
daily_day_spared = выручил запасной день
