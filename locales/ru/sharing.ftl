sharing_share = Поделиться
sharing_send_back = Ответить
sharing_copy_result = Копировать итог

sharing_link_copied = Ссылка скопирована.
sharing_text_copied = Текст скопирован.
sharing_result_copied = Итог скопирован.
sharing_answer_copied = Ссылка скопирована. Отправь её другу!
sharing_copy_by_hand = Скопируй это, чтобы поделиться:
sharing_field_label = Текст для копирования
sharing_save_refused = Браузер не дал сохранить файл.

sharing_challenge = 🐲 Мой счёт в Dragon Snake — { $score }. Сможешь больше?
sharing_challenge_practice = 🐲 Мой счёт в Dragon Snake — { $score }, правда, с помощью. Сможешь больше?
sharing_challenge_level = 🐲 Сможешь пройти этот уровень в Dragon Snake?
sharing_challenge_match = 🐲 Посмотри мой матч в Dragon Snake!

sharing_answer_won = 🐲 { $own }:{ $other } в мою пользу в Dragon Snake. Твой ход!
sharing_answer_lost = 🐲 { $other }:{ $own } в твою пользу в Dragon Snake. Вот моя попытка!
sharing_answer_drawn = 🐲 У нас с тобой одинаковый счёт в Dragon Snake: { $own }. Твой ход!
sharing_answer_won_level = 🐲 На этом уровне Dragon Snake победа за мной. Твой ход!
sharing_answer_level = 🐲 У меня этот уровень Dragon Snake тоже пройден. Вот моя попытка!

sharing_result_title = 🐲 Dragon Snake { $game }
sharing_result_title_with_medal = 🐲 Dragon Snake { $game } { $medal }
sharing_result_score =
    { $steps ->
        [one] 🍎 Счёт { $score } за { $steps } шаг
        [few] 🍎 Счёт { $score } за { $steps } шага
       *[many] 🍎 Счёт { $score } за { $steps } шагов
    }
sharing_result_practice_score =
    { $steps ->
        [one] 🍎 Счёт { $score } за { $steps } шаг (тренировка)
        [few] 🍎 Счёт { $score } за { $steps } шага (тренировка)
       *[many] 🍎 Счёт { $score } за { $steps } шагов (тренировка)
    }
sharing_result_try = 🎯 { $name }
sharing_result_later_try =
    { $number ->
        [1] 🔁 { $name } (первая попытка: { $score })
       *[other] 🔁 { $name } (попытка { $number }: { $score })
    }
sharing_result_streak = 🔥 Серия { $streak }
