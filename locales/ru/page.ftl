page_dismiss = Закрыть
page_cancel = Отмена

page_finish_title = Закончить эту игру?
page_finish_consequence = Она закончится со счётом { $score }.
page_finish_confirm = Закончить игру

page_hints_title = Показать подсказки?
page_hints_confirm = Показать
page_autopilot_title = Включить автопилот?
page_autopilot_confirm = Отдать руль
page_practice_consequence = Твой счёт { $score } сохранится. Дальше пойдёт тренировка.
page_level_practice_consequence = Дальше эта попытка станет тренировкой: ни звёзд, ни ссылки за неё не будет.

page_discard_title = Бросить эту игру?
page_discard_consequence = Игра «{ $game }» сейчас закончится.
page_discard_score = Счёт сохранится.
page_discard_practice = Это была тренировка, в рекорды она не идёт.
page_discard_level = Твои звёзды останутся у тебя.
page_discard_against_rivals = Сдаться — значит проиграть.
page_discard_match = Никто не победит.
page_discard_confirm = Бросить игру

page_delete_level_title = Удалить этот уровень?
page_delete_level_consequence = «{ $title }» исчезнет из этого браузера. Отправленные ссылки будут работать.
page_delete_level_unknown = Уровень
page_delete_level_confirm = Удалить уровень

page_remove_run_title = Убрать эту игру?
page_remove_run_consequence = Её счёт и повтор пропадут из твоих рекордов.
page_remove_run_confirm = Убрать игру
