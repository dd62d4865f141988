friends_name = Твоё имя
friends_name_advice = Придумай ник, и он появится в твоих ссылках.
friends_name_saved = В новых ссылках будет подпись: { $name }.
friends_name_share_again = Поделись ещё раз, и в ссылке будет подпись: { $name }.

friends_ghost = { $name } бросает тебе вызов!

friends_title = Друзья
friends_how = Открой ссылку друга на игру дня, и его счёт появится здесь, рядом с твоей первой попыткой.
friends_older_game = { $game } (старые правила)
friends_count =
    { $count ->
        [one] { $count } друг
        [few] { $count } друга
       *[many] { $count } друзей
    }
friends_you = Ты
friends_nameless = Друг
friends_unplayable = Повреждён
friends_race = Гонка
friends_remove = Убрать: { $name }
friends_too_long = Эта игра слишком длинная для таблицы друзей.

friends_remove_title = Убрать этот счёт?
friends_remove_consequence = { $name } пропадёт из таблицы. Чтобы вернуть, снова открой ту же ссылку.
friends_remove_confirm = Убрать
