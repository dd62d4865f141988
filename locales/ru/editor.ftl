editor_try = Пройти
editor_share = Поделиться

editor_tools = Инструмент
editor_changes = Изменения
editor_undo = Отменить
editor_redo = Вернуть
editor_zoom = Масштаб
editor_zoom_in = Приблизить
editor_zoom_out = Отдалить
editor_zoom_fit = Показать всё поле
editor_tooltip = { $name } ({ $keys })
editor_undo_keys = Ctrl+Z
editor_redo_keys = Ctrl+Y
editor_undo_keys_apple = ⌘Z
editor_redo_keys_apple = ⇧⌘Z

editor_drawing = Рисунок
editor_can_be_shared = Уровень пройден, теперь им можно поделиться.
editor_must_be_won = Пройди свой уровень — и сможешь им поделиться.
editor_not_saved = Не сохранено!

editor_mend_no_start = Выбери кисть «Змейка 1» и нарисуй змейку.
editor_mend_erase_snake = Сотри голову одной из змеек.
editor_mend_player = Выбери кисть этой змейки и поменяй, кто ею рулит.
editor_mend_no_rival = Нарисуй вторую змейку или выбери другую цель.
editor_mend_needless_rival = Выбери эту цель или сотри голову этой змейки.
editor_mend_speed = Выбери другую скорость.
editor_mend_no_room = Выбери её кисть, а потом передвинь, поверни или укороти змейку.
editor_mend_added_snake = Сотри то, что мешает, или передвинь первую змейку.
editor_mend_walls = Сотри стену, чтобы змейка смогла проползти.
editor_mend_no_exit = Нарисуй выход или выбери другую цель.
editor_mend_needless_exit = Выбери эту цель или сотри выход.
editor_mend_too_few_apples = Дорисуй яблоки или уменьши цель.
editor_mend_twists = Поменяй фишки или сотри этот предмет.
editor_mend_half_gate = Нарисуй шлюз заново или сотри его.
editor_mend_ownerless = Нарисуй ещё яблоко или сотри этот предмет.

editor_tips = Советы
editor_tips_mouse = Мышь
editor_tips_mouse_text = Правая кнопка стирает. Щелчок с Alt работает как пипетка. Колёсико меняет масштаб. Чтобы двигать поле, зажми пробел или среднюю кнопку.
editor_tips_touch = Пальцы
editor_tips_touch_text = Одним пальцем рисуй. Двумя меняй масштаб и двигай поле.
editor_tips_keys = Клавиши
editor_keys = Стрелки двигают курсор, пробел красит, Shift со стрелкой рисует, Delete стирает.

editor_symmetries = Зеркало
editor_current_symmetry = Зеркало: { $symmetry }
editor_no_symmetry = Зеркало: выкл.
editor_brushes = Кисть
editor_current_brush = Кисть: { $brush }

editor_number_less = { $name }: меньше
editor_number_more = { $name }: больше
editor_number_range = Введи целое число от { $least } до { $most }.

editor_facing = Смотрит
editor_facing_up = Вверх
editor_facing_right = Вправо
editor_facing_down = Вниз
editor_facing_left = Влево
editor_steered_by = Кто рулит
editor_length = Длина

editor_level = Уровень
editor_title = Название
editor_cut_off = Часть рисунка не поместилась. Увеличь поле, и она вернётся.
editor_random_apples = Новые яблоки
editor_apples_at_once = На поле
editor_apples_none = Новых яблок не будет. Только те, что ты нарисуешь.
editor_apples_some = Яблоки появляются, пока на поле их меньше { $count }. Нарисованные тоже считаются.
editor_seed = Сид
editor_seed_note = С другим сидом новые предметы появятся в других местах.
editor_step_millis = Миллисекунд на шаг
editor_twist_summary = { $twist }: { $summary }

editor_goals = Цель
editor_current_goal = Цель: { $goal }
editor_apples_to_eat = Съесть
editor_apples_before_exit = Сперва съесть
editor_steps_to_last = Шаги

editor_as_text = Текстом
editor_export_file = Скачать файл
editor_copy_text = Копировать текст

editor_new_level = Новый уровень
editor_no_levels = Всё, что ты рисуешь, сразу сохраняется здесь.
editor_level_won = Пройден, можно делиться
editor_level_not_won = Ещё не пройден
editor_open = Открыть
editor_copy = Копия
editor_delete = Удалить

editor_import = Импорт
editor_level_text = Текст уровня
editor_import_text = Загрузить текст
editor_import_file = Загрузить файл
editor_text_empty = Текста пока нет. Вставь уровень или выбери файл.
editor_file_empty = Этот файл пуст.
editor_file_too_large = Текст уровня — не больше { $kilobytes } КБ.
editor_file_not_utf8 = Это не текст в UTF-8. Сохрани файл в UTF-8 или вставь его текст.
editor_file_unreadable = Не удалось прочитать файл.
