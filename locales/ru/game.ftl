game_menu = Меню
game_3d = 3D
game_mute = Без звука
game_full_screen = Во весь экран
game_help = Помощь

game_score = Счёт
game_top_score = Рекорд
game_ghost_score = Призрак
game_steps = Шаги

game_area_label = Змейка. Управление: { $keys }.
game_briefing_twists = Фишки

game_start_by_keys = Нажми { $keys }, чтобы начать
game_start_by_swipe = Проведи пальцем, чтобы начать
game_start_by_pad = Для старта проведи пальцем или нажми стрелку
game_steer_by_keys = Рули клавишами { $keys }
game_steer_by_swipe = Проводи пальцем, чтобы рулить
game_steer_by_pad = Рули пальцем или стрелками

game_paused = Пауза
game_practice = Тренировка
game_another_day = Это игра другого дня
game_way_out = Линия показывает, как спастись. Рули по ней
game_autopilot_will_win = Автопилот заполнит поле. Поверни, чтобы взять руль
game_autopilot_trying = Автопилот старается как может. Поверни, чтобы взять руль
game_blocked = Ждём безопасного поворота
game_best_so_far = Пока это лучший счёт
game_stalled = Нечего съесть? Нажми «Закончить»
game_can_finish = Надоест — нажми «Закончить»

game_start = Старт
game_pause = Пауза
game_resume = Дальше
game_play_again = Ещё раз
game_new = Новая игра
game_today = Игра дня
game_finish = Закончить
game_rewind = Отмотать
game_hints = Подсказки
game_autopilot = Автопилот
game_take_over = Взять руль
game_fast_forward = Ускорить ×{ $rate }

game_restart_title = Начать новую игру?
game_restart_consequence = Эта игра закончится со счётом { $score }.
game_restart_consequence_with_key = Эта игра закончится со счётом { $score }. Нажми { $key }, чтобы подтвердить.
game_restart_confirm = Начать новую
