seat_you = Você
seat_player = Jogador { $number }

rival_name-easy_2 = Pip
rival_name-easy_3 = Momo
rival_name-easy_4 = Bibi
rival_name-normal_2 = Rex
rival_name-normal_3 = Luna
rival_name-normal_4 = Ziggy
rival_name-hard_2 = Garra
rival_name-hard_3 = Nyx
rival_name-hard_4 = Vex

boss_name-level_8_seat_2 = Sol
boss_name-level_16_seat_2 = Lança
boss_name-level_16_seat_3 = Dardo
boss_name-level_24_seat_2 = Orun
boss_name-level_32_seat_2 = Breu
boss_name-level_40_seat_2 = Eldra

round_title = Rodada { $round } · até { $wins } vitórias
round_drawn = Empate!
round_won_by_you = Você venceu a rodada!
round_won = { $name } venceu a rodada!
round_last_won_by_you = Você venceu!
round_last_won = { $name } venceu!

out_hit = { $who }: trombada com { $piece }.
out_hit_wall = { $who } bateu na parede.
out_hit_yourself = Você bateu no próprio corpo.
out_you_hit_body = Você bateu em { $other }.
out_hit_own_body = { $who } bateu na própria cauda.
out_hit_you = { $who } bateu em você.
out_hit_body = { $who } bateu em { $other }.

out_met_equal = Mesmo tamanho!
out_you_were_bigger = Você era maior!
out_other_was_bigger = { $other } era maior!
out_you_had_fire = Você tinha fogo!
out_other_had_fire = { $other } tinha fogo!

out_you = Você está fora.
out_other = { $name } está fora.

spoken_round = Rodada { $round }.
spoken_round_get_ready = Rodada { $round }. Prepare-se.
spoken_round_paused = Pausa na rodada { $round }.
spoken_deserted = Em pausa, porque ninguém está guiando.
spoken_wins_of_seat = { $name }: { $wins }
spoken_steer_for_next_round = Mova-se para a próxima rodada.
