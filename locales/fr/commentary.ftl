seat_you = Toi
seat_player = Joueur { $number }

rival_name-easy_2 = Pip
rival_name-easy_3 = Momo
rival_name-easy_4 = Bibi
rival_name-normal_2 = Rex
rival_name-normal_3 = Luna
rival_name-normal_4 = Ziggy
rival_name-hard_2 = Croc
rival_name-hard_3 = Nyx
rival_name-hard_4 = Vex

boss_name-level_8_seat_2 = Soly
boss_name-level_16_seat_2 = Lance
boss_name-level_16_seat_3 = Pique
boss_name-level_24_seat_2 = Orun
boss_name-level_32_seat_2 = Brume
boss_name-level_40_seat_2 = Eldra

round_title = Manche { $round } · en { $wins } gagnantes
round_drawn = Égalité !
round_won_by_you = Tu gagnes la manche !
round_won = { $name } gagne la manche !
round_last_won_by_you = Tu as gagné !
round_last_won = { $name } a gagné !

out_hit = { $who } : collision ({ $piece }).
out_hit_wall = { $who } a foncé dans le mur.
out_hit_yourself = Tu as foncé dans ton propre corps.
out_you_hit_body = Tu as foncé dans { $other }.
out_hit_own_body = { $who } a foncé dans sa propre queue.
out_hit_you = { $who } a foncé sur toi.
out_hit_body = { $who } a foncé dans { $other }.

out_met_equal = Même taille !
out_you_were_bigger = Ton serpent était plus grand !
out_other_was_bigger = { $other } avait le plus grand serpent !
out_you_had_fire = Tu crachais du feu !
out_other_had_fire = { $other } crachait du feu !

out_you = Tu es hors jeu.
out_other = { $name } est hors jeu.

spoken_round = Manche { $round }.
spoken_round_get_ready = Manche { $round }. Prépare-toi.
spoken_round_paused = Pause dans la manche { $round }.
spoken_deserted = En pause, car personne ne joue.
spoken_wins_of_seat = { $name } : { $wins }
spoken_steer_for_next_round = Bouge pour lancer la manche suivante.
