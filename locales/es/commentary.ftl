seat_you = Tú
seat_player = Jugador { $number }

rival_name-easy_2 = Pip
rival_name-easy_3 = Momo
rival_name-easy_4 = Bibi
rival_name-normal_2 = Rex
rival_name-normal_3 = Luna
rival_name-normal_4 = Ziggy
rival_name-hard_2 = Garra
rival_name-hard_3 = Nyx
rival_name-hard_4 = Vex

boss_name-level_8_seat_2 = Solín
boss_name-level_16_seat_2 = Lanza
boss_name-level_16_seat_3 = Pica
boss_name-level_24_seat_2 = Orun
boss_name-level_32_seat_2 = Fango
boss_name-level_40_seat_2 = Eldra

round_title = Ronda { $round } · a { $wins } victorias
round_drawn = ¡Empate!
round_won_by_you = ¡Ganas la ronda!
round_won = ¡{ $name } gana la ronda!
round_last_won_by_you = ¡Ganaste!
round_last_won = ¡Gana { $name }!

out_hit = { $who }: choque contra { $piece }.
out_hit_wall = { $who } chocó con el muro.
out_hit_yourself = Chocaste con tu cuerpo.
out_you_hit_body = Chocaste con { $other }.
out_hit_own_body = { $who } chocó con su cola.
out_hit_you = { $who } chocó contigo.
out_hit_body = { $who } chocó con { $other }.

out_met_equal = ¡Mismo tamaño!
out_you_were_bigger = ¡Tú eras más grande!
out_other_was_bigger = ¡{ $other } era más grande!
out_you_had_fire = ¡Tú tenías fuego!
out_other_had_fire = ¡{ $other } tenía fuego!

out_you = Quedas fuera.
out_other = { $name } queda fuera.

spoken_round = Ronda { $round }.
spoken_round_get_ready = Ronda { $round }. Prepárate.
spoken_round_paused = Pausa en la ronda { $round }.
spoken_deserted = En pausa, porque nadie se mueve.
spoken_wins_of_seat = { $name }: { $wins }
spoken_steer_for_next_round = Muévete para empezar otra ronda.
