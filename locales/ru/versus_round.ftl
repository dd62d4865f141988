match_aim = Раунд берёт последняя уцелевшая змейка. Выиграй 3 раунда!
match_skip_round = К следующему раунду

match_rounds_won = Выиграно раундов
match_length = Длина

match_missing_keys = Игроку { $number } нужны другие клавиши.
match_use_free_keys = Игроку { $number } — { $keys }
match_reset_keys = Сбросить все клавиши

match_ready = Рули или нажми «Старт»
match_deserted = Пауза: никто не рулит
match_steer_for_next_round = Выбери направление для нового раунда
match_autopilot = Играет автопилот. Поверни, чтобы взять руль
match_replay_caption = Повтор · { $round } · шаг { $step } из { $steps }

match_side-anywhere = рули свайпами
match_side-left = слева
match_side-right = справа
match_side-top = вверху
match_side-bottom = внизу
match_side-top_left = вверху слева
match_side-top_right = вверху справа
match_side-bottom_left = внизу слева
match_side-bottom_right = внизу справа

match_devices_only_player = Или { $keys }, любой геймпад или свайп где угодно
match_devices = Или геймпад { $gamepad }, или свайп на своей стороне экрана

match_restart_title = Начать новый матч?
match_restart_consequence = Этот матч закончится.
match_restart_is_loss = Этот матч закончится и будет засчитан как поражение.
match_restart_confirm = Начать новый

match_record =
    { $skill ->
        [easy] С лёгкими соперниками — { $record }
       *[normal] Со средними соперниками — { $record }
        [hard] Со сложными соперниками — { $record }
    }
match_watch_replay = Смотреть повтор
match_change_players = Сменить игроков
