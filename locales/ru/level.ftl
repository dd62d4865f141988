level_numbered_title = { $number }. { $title }
level_aim = { $goal }.

level_card_label = Уровень
level_boss = Босс: { $names }.
level_turn_based = По шагам
level_turn_based_detail = Пока ты стоишь, всё стоит.
level_target_steps =
    { $steps ->
        [one] уложись в { $steps } шаг
        [few] уложись в { $steps } шага
       *[many] уложись в { $steps } шагов
    }
level_target_score = со счётом { $score }
level_ghost = Призрак
level_ghost_result =
    { $steps ->
        [one] { $steps } шаг, счёт { $score }
        [few] { $steps } шага, счёт { $score }
       *[many] { $steps } шагов, счёт { $score }
    }

level_undo = Отменить
level_start_over = Заново
level_map = Карта
level_watch_ghost = Повтор призрака
level_edit = Изменить
level_edit_copy = Изменить копию
level_go_on = Дальше
level_next = Следующий уровень
level_skip = Пропустить уровень

level_slow_offer = Слишком быстро? Сыграй медленнее, на одну звезду.
level_go_slow = Помедленнее
level_go_full_speed = Полный ход
level_target_slow = на замедленной скорости
level_slow_win = Хочешь больше звёзд — пройди на полном ходу.

level_totals =
    { $steps ->
        [one] { $steps } шаг, счёт { $score }.
        [few] { $steps } шага, счёт { $score }.
       *[many] { $steps } шагов, счёт { $score }.
    }
level_steps_taken =
    { $steps ->
        [one] { $steps } шаг.
        [few] { $steps } шага.
       *[many] { $steps } шагов.
    }
level_stars_earned = Звёзды: { $count } из { $total }
level_next_star_steps =
    { $steps ->
        [one] Чтобы получить { $stars }, уложись в { $steps } шаг.
        [few] Чтобы получить { $stars }, уложись в { $steps } шага.
       *[many] Чтобы получить { $stars }, уложись в { $steps } шагов.
    }
level_next_star_score = Чтобы получить { $stars }, победи со счётом { $score }.
level_all_stars = Все звёзды этого уровня твои.
level_practice = За тренировку не дают ни звёзд, ни ссылки.
level_ready_to_share = Твоим уровнем можно делиться.
level_missed_goal = Цель: { $goal }.
