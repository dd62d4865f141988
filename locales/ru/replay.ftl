replay_caption = Повтор · итоговый счёт { $score } · шаг { $step } из { $steps }
replay_step = Шаг
replay_step_back = Шаг назад
replay_step_forward = Шаг вперёд
replay_speed = Скорость ×{ $rate }
replay_watch_again = Смотреть снова
replay_close = Закрыть повтор
replay_race = Гонка

replay_challenge_label = Вызов
replay_challenge_by = { $name } бросает тебе вызов!
replay_challenge_nameless = Тебе бросили вызов!
replay_challenge_own = Это твоя собственная игра.
replay_score_to_beat = Побей счёт
replay_watch = Смотреть

replay_progress_title = Открываем длинную игру
replay_progress_label = Проверено шагов
replay_progress_percent = { $percent }%
