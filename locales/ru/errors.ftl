error_rules_size = Сторона поля должна быть от 5 до 64 клеток.
error_rules_speed = Скорость должна быть от 30 до 1000 мс на шаг.
error_rules_apples = Яблок должно быть от 1 до 10.
error_rules_too_small_for = Лабиринту «{ $maze }» нужно поле не меньше { $side }x{ $side }.
error_rules_twists = С этими фишками не сыграть: { $reason }
error_rules_seats = Для матча нужно от 2 до 4 змеек и хотя бы один игрок.
error_rules_manual_for_one = «По шагам» — только для одного игрока.

error_replay_too_long = Повтор слишком длинный: предел — 5 000 000 шагов и 1 МБ кода.
error_replay_stray_character = Повтор повреждён: в коде бывают только A-Z, a-z, 0-9, - и _.
error_replay_damaged = Повтор повреждён: его код обрезан или изменён.
error_replay_too_new = Для этого повтора нужна версия игры поновее. Обнови страницу.
error_replay_impossible = В этом повторе игра, невозможная по правилам.

error_level_long_title =
    { $max ->
        [one] В названии не больше { $max } символа.
        [few] В названии не больше { $max } символов.
       *[many] В названии не больше { $max } символов.
    }
error_level_untidy_title = Название — это одна строка без пробелов по краям.
error_level_too_many_apples = Уровень держит на поле от 0 до 10 яблок.
error_level_wrong_cell_count = Размер рисунка не совпадает с размером уровня.
error_level_goal_out_of_range = Цель — это от 1 до 999 яблок, выход после 0–99 яблок или от 1 до 9999 шагов.
error_level_no_start = Нет места старта.
error_level_too_many_starts = На уровне не больше четырёх мест старта.
error_level_first_is_rival = Первой змейкой должен рулить человек.
error_level_mixed_rivals = Соперники идут после людей, и сложность у всех одна.
error_level_no_rival = Цель — победить соперников, но змейка всего одна.
error_level_needless_rival = Раз есть вторая змейка, нужна цель «Победить всех».
error_level_people_at_manual = «По шагам» — только для одного человека.
error_level_no_room_for_snake = Этой змейке нужен пустой пол под голову и тело.
error_level_no_room_for_added_snake = Фишка ставит сюда ещё одну змейку, и ей нужен пустой пол.
error_level_no_way_to_go = Этой змейке некуда ползти.
error_level_no_exit = Цель — добраться до выхода, а его нет.
error_level_needless_exit = Выход есть, но цель у уровня другая.
error_level_too_few_apples = Для цели не хватает яблок: нужно { $needed }, а нарисовано { $drawn }.
error_level_needs_twist = Предмету «{ $thing }» нужна фишка «{ $twist }».
error_level_incompatible = Предмет «{ $thing }» не сочетается с фишками: { $reason }
error_level_half_gate = У этого шлюза нет второй дорожки.
error_level_ownerless = Предмету «{ $thing }» не хватает своего яблока.
error_level_walled_in = Предмет «{ $thing }» замурован.

error_text_position = Строка { $line }, столбец { $column }: { $cause }
error_text_too_long = Текст уровня — не больше 64 КБ.
error_text_no_heading = Уровень начинается со строки «Dragon Snake level 1».
error_text_too_new = Для этого уровня нужна версия игры поновее.
error_text_unknown_setting = Настройки «{ $name }» нет. Есть такие: { $settings }.
error_text_duplicate_setting = Настройка «{ $setting }» задана дважды.
error_text_bad_value = Настройке «{ $setting }» не подходит «{ $value }». Допустимо: { $accepted }.
error_text_no_goal = Уровню нужна строка вроде «goal: eat 5».
error_text_snake_not_drawn = Змейка { $letter } не нарисована.
error_text_snake_drawn_twice = Змейка { $letter } нарисована дважды.
error_text_snake_skipped = Змейка { $drawn } есть, а змейки { $missing } нет.
error_text_snake_without_setting = Этой змейке нужна строка вроде «{ $letter }: person right 3».
error_text_unknown_glyph = Знак «{ $glyph }» (U+{ $code }) в рисунке ничего не значит.
error_text_no_picture = У уровня нет рисунка.
error_text_picture_too_large =
    { $max ->
        [one] Сторона рисунка — не больше { $max } клетки.
        [few] Сторона рисунка — не больше { $max } клеток.
       *[many] Сторона рисунка — не больше { $max } клеток.
    }
error_text_uneven_row = Ширина этой строки — { $width }, а первой — { $expected }.

error_text_accepts_goal = «eat 5», «exit», «exit after 5», «last 300» или «rivals»
error_text_accepts_speed = от 30 до 1000 (мс на шаг), { $speeds }
error_text_accepts_twists = none или список из { $twists }
error_text_accepts_apples = от 0 до 10
error_text_accepts_seed = целое число от 0 до { $max }
error_text_accepts_snake = игрок ({ $players }), направление и длина, например «person right 3»
