menu_play = Играть
menu_leave_race = Выйти из гонки
menu_race_against = Гонка: побей счёт { $score }
menu_top_score = Рекорд { $score }
menu_watch = Смотреть

menu_modes = Режимы
menu_classic_summary = Ешь, расти, не врезайся
menu_arcade_summary = Всё быстрее и быстрее
menu_feast_summary = Простор и большие яблоки
menu_arena_summary = Длинная змейка в 3D
menu_chase_summary = У яблок есть крылья

menu_unfinished = Начатые игры
menu_show_more = Показать ещё { $count }
menu_unfinished_race = гонка
menu_unfinished_practice = тренировка
menu_continue = Продолжить
menu_discard = Бросить
