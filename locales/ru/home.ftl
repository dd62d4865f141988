home_ways = Во что ещё сыграть
home_quest = Квест
home_quest_line =
    { $stars ->
        [0] 40 уровней, 5 миров
       *[other] У тебя { $stars } ★
    }
home_daily = Игра дня
home_daily_line =
    { $streak ->
        [0] Каждый день новая
        [one] { $streak } день подряд
        [few] { $streak } дня подряд
       *[many] { $streak } дней подряд
    }
home_versus = Битва
home_versus_line = До 4 змеек
home_online_line = С друзьями где угодно
home_online_in_room = Назад в комнату
home_twists = Фишки
home_twists_line =
    { $count ->
        [one] { $count } новое правило
        [few] { $count } новых правила
       *[many] { $count } новых правил
    }

home_bright_look = Яркий вид
