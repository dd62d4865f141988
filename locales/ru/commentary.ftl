seat_you = Ты
seat_player = Игрок { $number }

rival_name-easy_2 = Пип
rival_name-easy_3 = Момо
rival_name-easy_4 = Биби
rival_name-normal_2 = Рекс
rival_name-normal_3 = Луна
rival_name-normal_4 = Зигги
rival_name-hard_2 = Клык
rival_name-hard_3 = Никс
rival_name-hard_4 = Векс

boss_name-level_8_seat_2 = Лучик
boss_name-level_16_seat_2 = Копьё
boss_name-level_16_seat_3 = Пика
boss_name-level_24_seat_2 = Орун
boss_name-level_32_seat_2 = Морок
boss_name-level_40_seat_2 = Эльда

round_title =
    { $wins ->
        [one] Раунд { $round } · до { $wins } победы
        [few] Раунд { $round } · до { $wins } побед
       *[many] Раунд { $round } · до { $wins } побед
    }
round_drawn = Ничья!
round_won_by_you = Раунд твой!
round_won = { $name } берёт раунд!
round_last_won_by_you = Победа твоя!
round_last_won = { $name } побеждает!

out_hit = { $who } — бах! На пути { $piece }.
out_hit_wall = { $who } врезается в стену.
out_hit_yourself = Бах! Это же твой хвост.
out_you_hit_body = Бах! У тебя на пути { $other }.
out_hit_own_body = { $who } врезается в свой хвост.
out_hit_you = { $who } врезается в тебя.
out_hit_body = { $who } — бах! На пути { $other }.

out_met_equal = Длина равная!
out_you_were_bigger = Ты длиннее!
out_other_was_bigger = { $other } длиннее!
out_you_had_fire = Ты дышишь огнём!
out_other_had_fire = { $other } дышит огнём!

out_you = Ты выбываешь.
out_other = { $name } выбывает.

spoken_round = Раунд { $round }.
spoken_round_get_ready = Раунд { $round }. Приготовься.
spoken_round_paused = Пауза в раунде { $round }.
spoken_deserted = Пауза: никто не рулит.
spoken_wins_of_seat = { $name }: { $wins }
spoken_steer_for_next_round = Выбери направление, чтобы начать новый раунд.
