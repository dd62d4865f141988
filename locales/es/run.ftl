hint_plain = Pista: { $way }
hint_with_warning = ¡Ojo, trampa! Pista: { $way }

banner_win = ¡Ganaste!
banner_autopilot_win = ¡Gana el piloto automático!
banner_replay_win = ¡Victoria!

record_new = ¡Nuevo récord!
record_new_in_race = ¡Nuevo récord de carrera!
record_with_new_apples = Las partidas con manzanas nuevas tienen su propio récord: { $best }.
record_with_same_apples = Las carreras y las partidas con las mismas manzanas tienen su propio récord: { $best }.

best_beaten = { $gap } más que tu récord de { $best }
best_equalled = Igualaste tu récord
best_missed = A { $gap } de tu récord de { $best }

race_ahead = Le ganas al fantasma por { $lead }
race_behind = El fantasma te gana por { $lead }
race_even = Empatas con el fantasma
race_ahead_of_friend = Le ganas a { $name } por { $lead }
race_behind_friend = { $name } te gana por { $lead }
race_even_with_friend = Empatas con { $name }
race_won = Ganaste { $own } a { $other }
race_lost = Perdiste { $own } a { $other }
race_drawn = Empate, { $own } a { $other }
race_ghost_did_not_win = Venciste al fantasma, que no superó el nivel
race_won_on_points = Venciste al fantasma por puntos: { $own } a { $other }
race_lost_on_points = El fantasma sigue delante por puntos: { $other } a { $own }
race_won_on_steps = Venciste al fantasma: { $own } pasos contra { $other }
race_lost_on_steps = El fantasma sigue delante: { $other } pasos contra { $own }
race_drawn_in_level = Empate con el fantasma

race_headline_won = ¡Venciste a { $name }!
race_headline_lost = Gana { $name }
race_headline_drawn = Empate con { $name }
race_headline_lost_in_level = { $name } sigue delante
race_headline_won_nameless = ¡Ganaste el desafío!
race_headline_lost_nameless = Gana quien te desafió
race_headline_drawn_nameless = Hay empate
race_headline_won_own = ¡Venciste a tu fantasma!
race_headline_lost_own = Gana tu fantasma

stopped_by_choice = Decidiste parar.
stopped_recording_ends = La grabación termina aquí.

spoken_sentence = { $phrase }.
spoken_neck_in_the_way = Por ahí está tu cuello.
spoken_final_score = Puntos: { $score }.
spoken_way_out = Para escapar, empieza yendo { $way }. Muévete para intentarlo.
spoken_paused = En pausa, mirando { $way }.
spoken_get_ready = Prepárate. Muévete para empezar.
