records_games = Игры
records_wins = Победы
records_apples = Яблоки
records_steps = Шаги
records_against_rivals = Матчи с соперниками

records_filter = Какие игры показать
records_filter_all = Все
records_filter_daily = Игры дня
records_filter_levels = Уровни
records_empty = Сыграй, и здесь появится твой рекорд.
records_show_more = Показать ещё

records_best_split =
    { $apples ->
        [one] Рекорд на { $apples } яблоко
        [few] Рекорд на { $apples } яблока
       *[many] Рекорд на { $apples } яблок
    }
records_split =
    { $apples ->
        [one] { $apples } яблоко за { $time }
        [few] { $apples } яблока за { $time }
       *[many] { $apples } яблок за { $time }
    }
records_latest_run = Последняя · { $date }
records_replay = Повтор
records_race = Гонка
records_share = Поделиться
records_copy_result = Копировать итог
records_remove = Убрать
records_recent_scores = Недавние результаты
records_chart = Результаты от старых к новым: { $scores }

records_match_rounds = { $most }:{ $next }
records_match_tied = Счёт равный, { $most }:{ $most }.
records_match_you_lead = Ты ведёшь { $most }:{ $next }.
records_match_leads = { $name } ведёт { $most }:{ $next }.
records_match_you_won = Твоя победа, { $most }:{ $next }.
records_match_won = { $name } побеждает со счётом { $most }:{ $next }.
records_match_stopped_tied = Матч прерван при счёте { $most }:{ $most }.
records_match_you_led = Матч прерван при счёте { $most }:{ $next } в твою пользу.
records_match_led = Матч прерван при счёте { $most }:{ $next }, впереди { $name }.
records_level_you_won = Твоя победа.
records_level_won = Побеждает { $name }.
records_match_first_seat =
    { $count ->
        [one] У первого игрока { $count } выигранный раунд.
        [few] У первого игрока { $count } выигранных раунда.
       *[many] У первого игрока { $count } выигранных раундов.
    }
records_matches =
    { $count ->
        [one] { $count } матч
        [few] { $count } матча
       *[many] { $count } матчей
    }

records_backup_advice = Рекорды хранятся в этом браузере. Сделай экспорт, чтобы сберечь или перенести их.
records_home_screen_advice = У игры на экране «Домой» свои рекорды: сделай экспорт в одной и импорт в другой.
records_export = Экспорт
records_import = Импорт
