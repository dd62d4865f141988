key_backspace = Backspace
key_enter = Enter
key_escape = Esc
key_space = Пробел
key_on_number_pad = Num { $key }

action_steer =
    { $way ->
        [up] Вверх
        [right] Вправо
        [down] Вниз
       *[left] Влево
    }
action_steer_seat =
    { $way ->
        [up] Вверх для игрока { $number }
        [right] Вправо для игрока { $number }
        [down] Вниз для игрока { $number }
       *[left] Влево для игрока { $number }
    }
action_pause = Пауза
action_restart = Заново
action_hint = Подсказка
action_view = 2D или 3D
action_mute = Без звука
action_help = Помощь

key_is_reserved = Клавишу { $key } занять нельзя: она нужна странице.
key_steers = Клавиша { $key } уже ведёт { $way }. Сначала поменяй её.
key_steers_seat = Клавиша { $key } уже ведёт { $way } у игрока { $number }. Сначала поменяй её.
key_is_used =
    { $action ->
        [pause] Клавиша { $key } уже ставит паузу. Сначала поменяй её.
        [restart] Клавиша { $key } уже начинает игру заново. Сначала поменяй её.
        [hint] Клавиша { $key } уже даёт подсказку. Сначала поменяй её.
        [view] Клавиша { $key } уже переключает вид. Сначала поменяй её.
        [mute] Клавиша { $key } уже выключает звук. Сначала поменяй её.
       *[help] Клавиша { $key } уже открывает помощь. Сначала поменяй её.
    }
