hint_plain = Dica: { $way }
hint_with_warning = Olha a armadilha! Dica: { $way }

banner_win = Você venceu!
banner_autopilot_win = O piloto automático venceu!
banner_replay_win = Vitória!

record_new = Novo recorde!
record_new_in_race = Novo recorde de corrida!
record_with_new_apples = Partidas com maçãs novas têm um recorde separado: { $best }.
record_with_same_apples = Corridas e partidas com as mesmas maçãs têm um recorde separado: { $best }.

best_beaten = { $gap } a mais que seu recorde de { $best }
best_equalled = Igual ao seu recorde
best_missed = { $gap } a menos que seu recorde de { $best }

race_ahead = Você está { $lead } à frente do fantasma
race_behind = O fantasma está { $lead } à frente
race_even = Empatando com o fantasma
race_ahead_of_friend = Você está { $lead } à frente de { $name }
race_behind_friend = { $name } está { $lead } à frente
race_even_with_friend = Empatando com { $name }
race_won = Você venceu por { $own } a { $other }
race_lost = Você perdeu por { $own } a { $other }
race_drawn = Empate, { $own } a { $other }
race_ghost_did_not_win = Você venceu o fantasma, que não passou da fase
race_won_on_points = Você venceu o fantasma nos pontos: { $own } a { $other }
race_lost_on_points = O fantasma segue na frente nos pontos: { $other } a { $own }
race_won_on_steps = Você venceu o fantasma: { $own } passos contra { $other }
race_lost_on_steps = O fantasma segue na frente: { $other } passos contra { $own }
race_drawn_in_level = Empate com o fantasma

race_headline_won = Você venceu { $name }!
race_headline_lost = { $name } venceu
race_headline_drawn = Empate com { $name }
race_headline_lost_in_level = { $name } segue na frente
race_headline_won_nameless = Você venceu o desafio!
race_headline_lost_nameless = Venceu quem desafiou você
race_headline_drawn_nameless = Deu empate
race_headline_won_own = Você venceu seu fantasma!
race_headline_lost_own = Seu fantasma venceu

stopped_by_choice = Você decidiu parar.
stopped_recording_ends = A gravação acaba aqui.

spoken_sentence = { $phrase }.
spoken_neck_in_the_way = Seu pescoço está no caminho.
spoken_final_score = Pontos: { $score }.
spoken_way_out = Para escapar, comece indo { $way }. Mova-se para tentar.
spoken_paused = Em pausa, olhando { $way }.
spoken_get_ready = Prepare-se. Mova-se para começar.
