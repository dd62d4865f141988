hint_plain = Подсказка: { $way }
hint_with_warning = Впереди ловушка! Подсказка: { $way }

banner_win = Победа!
banner_autopilot_win = Автопилот победил!
banner_replay_win = Это победа!

record_new = Новый рекорд!
record_new_in_race = Новый рекорд гонки!
record_with_new_apples = У игр с новыми яблоками свой рекорд: { $best }.
record_with_same_apples = У гонок и игр с теми же яблоками свой рекорд: { $best }.

best_beaten = На { $gap } больше твоего рекорда ({ $best })
best_equalled = Ровно твой рекорд
best_missed = На { $gap } меньше твоего рекорда ({ $best })

race_ahead = Ты впереди призрака на { $lead }
race_behind = Призрак впереди на { $lead }
race_even = Вровень с призраком
race_ahead_of_friend = { $name } отстаёт от тебя на { $lead }
race_behind_friend = { $name } впереди на { $lead }
race_even_with_friend = Ты и { $name } идёте вровень
race_won = Победа, { $own }:{ $other }
race_lost = Поражение, { $own }:{ $other }
race_drawn = Ничья, { $own }:{ $other }
race_ghost_did_not_win = Призрак не прошёл уровень, победа твоя
race_won_on_points = Призрак побеждён по очкам: { $own } против { $other }
race_lost_on_points = Призрак впереди по очкам: { $other } против { $own }
race_won_on_steps = Призрак побеждён по шагам: { $own } против { $other }
race_lost_on_steps = Призрак впереди по шагам: { $other } против { $own }
race_drawn_in_level = Ничья с призраком

race_headline_won = Победа! { $name } позади!
race_headline_lost = { $name } побеждает
race_headline_drawn = Ты и { $name }: ничья
race_headline_lost_in_level = { $name } пока впереди
race_headline_won_nameless = Победа! Друг позади!
race_headline_lost_nameless = Друг побеждает
race_headline_drawn_nameless = Ничья
race_headline_won_own = Твой призрак побеждён!
race_headline_lost_own = Твой призрак побеждает

stopped_by_choice = Ты заканчиваешь игру.
stopped_recording_ends = На этом запись кончается.

spoken_sentence = { $phrase }.
spoken_neck_in_the_way = Там твоя шея.
spoken_final_score = Счёт { $score }.
spoken_way_out = Путь к спасению ведёт { $way }. Поверни туда.
spoken_paused = Пауза, курс { $way }.
spoken_get_ready = Приготовься. Выбери направление, чтобы начать.
