seat_you = Du
seat_player = Spieler { $number }

rival_name-easy_2 = Pip
rival_name-easy_3 = Momo
rival_name-easy_4 = Bibi
rival_name-normal_2 = Rex
rival_name-normal_3 = Luna
rival_name-normal_4 = Ziggy
rival_name-hard_2 = Zahn
rival_name-hard_3 = Nyx
rival_name-hard_4 = Vex

boss_name-level_8_seat_2 = Sonni
boss_name-level_16_seat_2 = Lanze
boss_name-level_16_seat_3 = Pike
boss_name-level_24_seat_2 = Orun
boss_name-level_32_seat_2 = Moder
boss_name-level_40_seat_2 = Eldra

round_title = Runde { $round } · bis { $wins } Siege
round_drawn = Unentschieden!
round_won_by_you = Du gewinnst die Runde!
round_won = { $name } gewinnt die Runde!
round_last_won_by_you = Du gewinnst!
round_last_won = { $name } gewinnt!

out_hit = { $who }: Rums, { $piece } im Weg!
out_hit_wall = { $who } ist gegen die Wand gekracht.
out_hit_yourself = Du bist in dich selbst gekracht.
out_you_hit_body = Du bist in { $other } gekracht.
out_hit_own_body = { $who } ist in den eigenen Schweif gekracht.
out_hit_you = { $who } ist in dich gekracht.
out_hit_body = { $who } ist in { $other } gekracht.

out_met_equal = Gleich groß!
out_you_were_bigger = Du warst größer!
out_other_was_bigger = { $other } war größer!
out_you_had_fire = Du hattest Feuer!
out_other_had_fire = { $other } hatte Feuer!

out_you = Du bist raus.
out_other = { $name } ist raus.

spoken_round = Runde { $round }.
spoken_round_get_ready = Runde { $round }. Mach dich bereit.
spoken_round_paused = Pause in Runde { $round }.
spoken_deserted = Pause, weil niemand lenkt.
spoken_wins_of_seat = { $name }: { $wins }
spoken_steer_for_next_round = Lenke, um die nächste Runde zu starten.
