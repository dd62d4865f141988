online_welcome = Играй с друзьями где угодно
online_invited = Тебя зовут играть!
online_privacy = Связь идёт через общедоступные ретрансляторы, и другие игроки видят твой сетевой адрес.
online_privacy_own = Связь идёт через ретрансляторы, возможно общедоступные, и другие игроки видят твой сетевой адрес.
online_name_advice = Это имя увидят другие. Лучше придумай ник.
online_create = Создать комнату
online_join = Войти
online_code_field = Или введи код комнаты
online_connecting = Подключаемся…
online_searching = Ищем комнату…
online_waiting_detail = Это может занять несколько секунд.
online_cancel = Отмена
online_not_offered = На этом сайте нет игры онлайн.

online_broken_link = Приглашение повреждено. Попроси прислать его снова или введи код.
online_code_letter = В коде только цифры, а тут есть «{ $letter }».
online_code_short = Код слишком короткий. В нём должно быть 20 цифр.
online_code_long = Код слишком длинный. В нём должно быть 20 цифр.
online_code_mistyped = В коде ошибка. Проверь каждую цифру.

online_invite = Позови друзей
online_share_link = Отправить ссылку
online_invitation_words = 🐲 Давай сыграем в Dragon Snake прямо сейчас!
online_qr_code = QR-код ссылки
online_read_aloud = Или продиктуй код:
online_is_locked = Заперто: больше никто не войдёт
online_relay_lost = Ретрансляторы не отвечают, так что больше никто не войдёт. Можно играть дальше.

online_people = Кто в комнате
online_is_you = Ты
online_is_host = Хост
online_is_away = Нет на месте
online_is_gone = Нет связи
online_is_watching = Смотрит
online_is_ready = Наготове
online_free_seat = Свободно
online_wins = Победы в матчах
online_rival_wins =
    { $count ->
        [one] Соперники выиграли { $count } матч.
        [few] Соперники выиграли { $count } матча.
       *[many] Соперники выиграли { $count } матчей.
    }
online_remove = Убрать: { $name }
online_lock = Запереть комнату
online_leave = Выйти из комнаты
online_new_host = Теперь хост — { $name }.
online_news_you_host = Теперь хост — ты.
online_news_joined = { $name } теперь с нами.
online_news_left = { $name } уходит.
online_news_away = { $name }: нет на месте.
online_news_gone = { $name }: нет связи.
online_news_back = { $name } снова с нами.
online_news_stopped = Матч прерван.
online_notice_in_room = Ты всё ещё в комнате.
online_notice_match = В твоей комнате идёт матч!
online_notice_go = В комнату

online_rules = Правила
online_change_rules = Изменить правила
online_bad_speed = Эта скорость не работает онлайн.
online_needs_players = Подожди друзей или добавь соперника.
online_can_start = Начинай, когда все соберутся.
online_waiting_for_host = Матч начнёт хост.
online_match_is_on = Идёт матч.
online_to_match = К матчу
online_stop = Остановить матч

online_to_room = Комната
online_you_watch = Ты смотришь.
online_poor = Медленная связь
online_reconnecting = Подключаемся снова…
online_speed_advice = Связь медленная. Сбавь скорость — играть станет удобнее.
online_slow_down = Замедлить
online_stand_in = 🤖 { $name }
online_sign_away = { $names }: пока рулит соперник.
online_sign_gone = { $names }: нет связи. Рулит соперник.
online_waiting_for_others = Ты наготове. Ждём остальных…
online_others_ready =
    { $count ->
        [one] { $count } друг хочет сыграть ещё.
        [few] { $count } друга хотят сыграть ещё.
       *[many] { $count } друзей хотят сыграть ещё.
    }
online_too_few = Играть больше не с кем. Вернись в комнату и добавь соперника.
online_rounds_won = Выиграно раундов: { $count }.

online_emotes = Скажи что-нибудь
online_emoted = { $name }: { $words }
online_emote_wave = Привет!
online_emote_laugh = Ха-ха!
online_emote_wow = Ого!
online_emote_oops = Ой!
online_emote_applause = Отличная игра!
online_emote_heart = Спасибо!

online_unsupported = В этом браузере не сыграть онлайн
online_unsupported_advice = Попробуй другой браузер. Адрес игры должен начинаться с https.
online_no_script = Игра онлайн не загрузилась
online_no_script_advice = Проверь интернет и обнови страницу.
online_bad_setting = Игра онлайн на этом сайте настроена неверно
online_bad_setting_advice = Попроси владельца сайта проверить «{ $name }».
online_no_relay = Ретрансляторы не отвечают
online_no_relay_advice = Ретрансляторы помогают игрокам найти друг друга. Проверь интернет или попробуй другую сеть.
online_unused = Ты больше не в комнате
online_unused_advice = Там полчаса ничего не происходило. Попробуй ещё раз, чтобы вернуться.
online_nobody = В этой комнате никого нет
online_nobody_advice = Попроси друга не закрывать игру или прислать новую ссылку.
online_no_path = Ваши сети не могут соединиться
online_no_path_advice = Попробуй тот же Wi-Fi, что у друга, или другую сеть. Или отправь вызов, и играйте по очереди.
online_full = В комнате нет мест
online_full_advice = Там уже 8 человек. Попробуй, когда кто-нибудь выйдет.
online_locked = Комната заперта
online_locked_advice = Попроси хоста открыть её и попробуй ещё раз.
online_removed = Тебя убрали из комнаты
online_removed_advice = Ты можешь создать свою комнату.
online_room_newer = У друга версия игры новее
online_room_newer_advice = Обнови страницу и войди снова.
online_room_older = У друга версия игры старее
online_room_older_advice = Попроси друга обновить страницу и попробуй ещё раз.
online_elsewhere = Ты уже в этой комнате в другой вкладке
online_elsewhere_advice = Играй там или попробуй ещё раз, чтобы играть здесь.
online_dropped = Игра у тебя и у хоста не совпадает
online_dropped_advice = Обнови страницу и войди снова.

online_try_again = Ещё раз
online_reload = Обновить
online_challenge = Отправить вызов
online_other_room = Другая комната
