hint_plain = Indice : { $way }
hint_with_warning = Attention, piège ! Indice : { $way }

banner_win = Tu as gagné !
banner_autopilot_win = Le pilote auto a gagné !
banner_replay_win = Victoire !

record_new = Nouveau record !
record_new_in_race = Nouveau record de course !
record_with_new_apples = Les parties avec de nouvelles pommes ont leur propre record : { $best }.
record_with_same_apples = Les courses et les parties avec les mêmes pommes ont leur propre record : { $best }.

best_beaten = { $gap } de plus que ton record de { $best }
best_equalled = Tu égales ton record
best_missed = { $gap } de moins que ton record de { $best }

race_ahead = Tu as { $lead } d’avance sur le fantôme
race_behind = Le fantôme a { $lead } d’avance
race_even = À égalité avec le fantôme
race_ahead_of_friend = Tu as { $lead } d’avance sur { $name }
race_behind_friend = { $name } a { $lead } d’avance
race_even_with_friend = À égalité avec { $name }
race_won = Tu as gagné { $own } à { $other }
race_lost = Tu as perdu { $own } à { $other }
race_drawn = Égalité, { $own } à { $other }
race_ghost_did_not_win = Tu as battu le fantôme, qui n’a pas réussi le niveau
race_won_on_points = Tu as battu le fantôme aux points, { $own } à { $other }
race_lost_on_points = Le fantôme reste devant aux points, { $other } à { $own }
race_won_on_steps = Tu as battu le fantôme, { $own } pas contre { $other }
race_lost_on_steps = Le fantôme reste devant, { $other } pas contre { $own }
race_drawn_in_level = Égalité avec le fantôme

race_headline_won = Tu as battu { $name } !
race_headline_lost = { $name } gagne
race_headline_drawn = Égalité avec { $name }
race_headline_lost_in_level = { $name } reste devant
race_headline_won_nameless = Tu as gagné le défi !
race_headline_lost_nameless = Ton adversaire gagne
race_headline_drawn_nameless = Égalité
race_headline_won_own = Tu as battu ton fantôme !
race_headline_lost_own = Ton fantôme gagne

stopped_by_choice = Tu as choisi d’arrêter.
stopped_recording_ends = L’enregistrement s’arrête ici.

spoken_sentence = { $phrase }.
spoken_neck_in_the_way = Ton cou bloque le passage.
spoken_final_score = Score { $score }.
spoken_way_out = L’issue commence { $way }. Bouge pour la tenter.
spoken_paused = En pause, tête { $way }.
spoken_get_ready = Prépare-toi. Bouge pour commencer.
