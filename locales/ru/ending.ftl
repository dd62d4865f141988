ending_won = Победа!
ending_lost = Конец игры
ending_practice = Тренировка не идёт в рекорды

ending_splits_label = Твоё время рядом с лучшим
ending_split_apples =
    { $apples ->
        [one] { $apples } яблоко
        [few] { $apples } яблока
       *[many] { $apples } яблок
    }
ending_split_tied = так же

ending_leave = Выйти
ending_race_best = Побить рекорд

ending_try_quest = Отправляйся в квест
ending_try_quest_detail = Проходи уровни и собирай звёзды.
ending_try_daily = Попробуй игру дня
ending_try_daily_detail = Одна на всех, каждый день новая.
ending_try_versus = Сыграй матч
ending_try_versus_detail = Сразись с компьютером или с друзьями.
ending_try_twists = Попробуй фишку
ending_try_twists_detail =
    { $count ->
        [one] Есть { $count } способ изменить игру.
        [few] Есть { $count } способа изменить игру.
       *[many] Есть { $count } способов изменить игру.
    }
ending_try_mode = Попробуй режим «{ $mode }»
ending_try_mode_detail = Этот режим для тебя в новинку.
ending_try_editor = Нарисуй уровень
ending_try_editor_detail = А потом отправь его друзьям.
