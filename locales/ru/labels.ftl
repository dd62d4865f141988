labels_title_daily = Игра дня { $date }
labels_title_quest = Квест { $number }
labels_title_drawn_level = Самодельный уровень { $id }
labels_title_own_level = Твой уровень
labels_untitled_level = Без названия

labels_twists_joined = { $first } + { $next }
labels_twist_count =
    { $count ->
        [one] { $count } фишка
        [few] { $count } фишки
       *[many] { $count } фишек
    }

labels_apples =
    { $count ->
        [one] { $count } яблоко
        [few] { $count } яблока
       *[many] { $count } яблок
    }
labels_chosen_seed = те же яблоки

labels_maze-box = лабиринт «Коробка»
labels_maze-tunnel = лабиринт «Туннель»
labels_maze-mill = лабиринт «Мельница»
labels_maze-rails = лабиринт «Рельсы»
labels_maze-rooms = лабиринт «Залы»

labels_players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
labels_easy_rivals =
    { $count ->
        [one] { $count } лёгкий соперник
        [few] { $count } лёгких соперника
       *[many] { $count } лёгких соперников
    }
labels_normal_rivals =
    { $count ->
        [one] { $count } средний соперник
        [few] { $count } средних соперника
       *[many] { $count } средних соперников
    }
labels_hard_rivals =
    { $count ->
        [one] { $count } сложный соперник
        [few] { $count } сложных соперника
       *[many] { $count } сложных соперников
    }

labels_steps =
    { $count ->
        [one] { $count } шаг
        [few] { $count } шага
       *[many] { $count } шагов
    }
labels_time = { $minutes }:{ $seconds },{ $tenths }
labels_wins_and_losses = побед: { $wins }, поражений: { $losses }

labels_turn_left = Налево
labels_turn_right = Направо
labels_straight_on = Прямо
labels_switch_view = 2D или 3D

labels_back = Назад
labels_screen_board = Поле
labels_screen_menu = Dragon Snake
labels_screen_versus = Битва
labels_screen_twists = Фишки
labels_screen_custom = Своя игра
labels_screen_records = Рекорды
labels_screen_settings = Настройки
labels_screen_wardrobe = Гардероб
labels_screen_calendar = Игра дня
labels_screen_quest = Квест
labels_screen_editor = Редактор
labels_screen_online = Онлайн
labels_screen_levels = Мои уровни

labels_rule_board = Поле
labels_rule_columns = Столбцы
labels_rule_rows = Строки
labels_rule_apples = Яблоки
labels_rule_speed = Скорость
labels_rule_step_delay = Время шага
labels_rule_maze = Лабиринт
labels_rule_twists = Фишки
