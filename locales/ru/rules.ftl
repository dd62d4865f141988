direction_up = вверх
direction_right = вправо
direction_down = вниз
direction_left = влево

mode_name-classic = Классика
mode_name-arcade = Аркада
mode_name-feast = Пир
mode_name-arena = Арена
mode_name-chase = Погоня
mode_name-versus = Битва

maze_name-none = Нет
maze_name-box = Коробка
maze_name-tunnel = Туннель
maze_name-mill = Мельница
maze_name-rails = Рельсы
maze_name-rooms = Залы

maze_in_sentence-none = Нет
maze_in_sentence-box = Коробка
maze_in_sentence-tunnel = Туннель
maze_in_sentence-mill = Мельница
maze_in_sentence-rails = Рельсы
maze_in_sentence-rooms = Залы

skill_name-easy = Лёгкий
skill_name-normal = Средний
skill_name-hard = Сложный

player_person = Человек

speed_name-stroll = Улитка
speed_name-slow = Медленно
speed_name-normal = Средне
speed_name-fast = Быстро
speed_name-blaze = Молния
speed_name-manual = По шагам

speed_below_stroll = Еле-еле
speed_below_slow = Очень медленно
speed_below_normal = Чуть медленнее
speed_above_normal = Чуть быстрее
speed_above_fast = Очень быстро
speed_above_blaze = Сверхбыстро

goal_apples =
    { $count ->
        [one] Съешь { $count } яблоко
        [few] Съешь { $count } яблока
       *[many] Съешь { $count } яблок
    }
goal_exit =
    { $count ->
        [0] Доберись до выхода
        [one] Съешь { $count } яблоко и доберись до выхода
        [few] Съешь { $count } яблока и доберись до выхода
       *[many] Съешь { $count } яблок и доберись до выхода
    }
goal_steps =
    { $count ->
        [one] Продержись { $count } шаг
        [few] Продержись { $count } шага
       *[many] Продержись { $count } шагов
    }
goal_rivals = Продержись дольше всех

goal_kind_apples = Съесть яблоки
goal_kind_exit = Дойти до выхода
goal_kind_steps = Продержаться
goal_kind_rivals = Победить всех
