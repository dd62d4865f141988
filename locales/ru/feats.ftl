feats_title = Подвиги
feats_done_count = Подвиги: { $done } из { $total }
feats_rule = За каждый подвиг — приз. Игры с подсказками, отмоткой или автопилотом не в счёт.
feats_score_rule = Очки не засчитываются на уровнях, с фишками «Дзен» и «Тормоза» и в парах «Насквозь» + «Огонь», «Насквозь» + «Магнит», «Урожай» + «Бонус».
feats_group_start = Первые шаги
feats_group_modes = Режимы
feats_group_twists = Фишки
feats_group_quest = Квест
feats_group_daily = Игра дня
feats_group_together = Соперники и друзья
feats_progress = { $best } из { $target }
feats_progress_percent = { $best }%
feats_not_yet = Пока нет
feats_done = Готово!
feats_play = Играть
feats_prize = Приз: { $item }

feat_title-strawberry = Перекус
feat_title-frost = Расту!
feat_title-storm = Длинный хвост
feat_title-volcano = Обжора
feat_title-gold = Великан
feat_title-melon = Яблоку негде упасть
feat_title-neon = Ас аркады
feat_title-doughnut = Пир горой
feat_title-glacier = Гроза арены
feat_title-orange = Мухоловка
feat_title-moss = Следопыт
feat_title-comet = Полный газ
feat_title-candy = Хочу всё знать
feat_title-cinder = Хвост горит!
feat_title-tide = Удачная охота
feat_title-knight = Связка ключей
feat_title-newt = Винегрет
feat_title-pear = Первые звёзды
feat_title-castle = Первый босс
feat_title-pumpkin = Звездочёт
feat_title-star = Звёздное небо
feat_title-clouds = Легенда квеста
feat_title-elder = Суперзвезда
feat_title-blossom = Первая медаль
feat_title-grapes = Снова здесь
feat_title-sushi = День за днём
feat_title-galaxy = Золотая медаль
feat_title-phoenix = Без остановки
feat_title-dunes = Вкус победы
feat_title-shadow = Чемпион
feat_title-marsh = Вместе веселее
feat_title-ink = Самоделка

feat_task_score =
    { $count ->
        [one] Набери { $count } очко в игре, где можно проиграть.
        [few] Набери { $count } очка в игре, где можно проиграть.
       *[many] Набери { $count } очков в игре, где можно проиграть.
    }
feat_task_filled = Заполни драконом всё поле. Сойдёт и маленькое.
feat_task_arcade =
    { $count ->
        [one] Набери { $count } очко в «Аркаде».
        [few] Набери { $count } очка в «Аркаде».
       *[many] Набери { $count } очков в «Аркаде».
    }
feat_task_feast =
    { $count ->
        [one] Набери { $count } очко в режиме «Пир».
        [few] Набери { $count } очка в режиме «Пир».
       *[many] Набери { $count } очков в режиме «Пир».
    }
feat_task_arena =
    { $count ->
        [one] Набери { $count } очко на «Арене».
        [few] Набери { $count } очка на «Арене».
       *[many] Набери { $count } очков на «Арене».
    }
feat_task_chase =
    { $count ->
        [one] Набери { $count } очко в «Погоне».
        [few] Набери { $count } очка в «Погоне».
       *[many] Набери { $count } очков в «Погоне».
    }
feat_task_maze =
    { $count ->
        [one] Набери { $count } очко в лабиринте.
        [few] Набери { $count } очка в лабиринте.
       *[many] Набери { $count } очков в лабиринте.
    }
feat_task_blaze =
    { $count ->
        [one] Набери { $count } очко на скорости «Молния».
        [few] Набери { $count } очка на скорости «Молния».
       *[many] Набери { $count } очков на скорости «Молния».
    }
feat_task_mix =
    { $count ->
        [one] Набери { $count } очко с тремя фишками сразу.
        [few] Набери { $count } очка с тремя фишками сразу.
       *[many] Набери { $count } очков с тремя фишками сразу.
    }
feat_task_twists =
    { $count ->
        [one] Попробуй { $count } фишку и с каждой съешь по яблоку.
        [few] Попробуй { $count } фишки и с каждой съешь по яблоку.
       *[many] Попробуй { $count } фишек и с каждой съешь по яблоку.
    }
feat_task_burnt = Включи фишку «Огонь», съешь перчик и прожги свой хвост.
feat_task_creatures =
    { $count ->
        [one] Поймай { $count } бонусного зверька за одну игру.
        [few] Поймай { $count } бонусных зверька за одну игру.
       *[many] Поймай { $count } бонусных зверьков за одну игру.
    }
feat_task_locks =
    { $count ->
        [one] Открой { $count } замок за одну игру.
        [few] Открой { $count } замка за одну игру.
       *[many] Открой { $count } замков за одну игру.
    }
feat_task_stars =
    { $count ->
        [one] Собери { $count } звезду в квесте.
        [few] Собери { $count } звезды в квесте.
       *[many] Собери { $count } звёзд в квесте.
    }
feat_task_bosses =
    { $count ->
        [one] Пройди { $count } мир и победи босса.
        [few] Победи боссов всех { $count } миров.
       *[many] Победи боссов всех { $count } миров.
    }
feat_task_any_medal = Возьми медаль в игре дня.
feat_task_gold_medal = Возьми золото в игре дня.
feat_task_streak =
    { $count ->
        [one] Продержи серию в игре дня { $count } день.
        [few] Продержи серию в игре дня { $count } дня.
       *[many] Продержи серию в игре дня { $count } дней.
    }
feat_task_rival = Выиграй матч у соперника.
feat_task_hard_rival = Выиграй матч у сложного соперника.
feat_task_friend = Сыграй целый матч с другом или подругой.
feat_task_drawn = Пройди уровень, нарисованный тобой или друзьями.

prize_title_dragon = Новый дракон!
prize_title_food = Новая еда!
prize_title_world = Новый мир!
prize_title_look = Новый образ!
prize_more = И ещё { $count } в гардеробе.
prize_wear = Надеть
prize_worn = Надето!
