seat_you = Kamu
seat_player = Pemain { $number }

rival_name-easy_2 = Pip
rival_name-easy_3 = Momo
rival_name-easy_4 = Bibo
rival_name-normal_2 = Rex
rival_name-normal_3 = Luna
rival_name-normal_4 = Zigi
rival_name-hard_2 = Siung
rival_name-hard_3 = Nyx
rival_name-hard_4 = Vex

boss_name-level_8_seat_2 = Surya
boss_name-level_16_seat_2 = Keris
boss_name-level_16_seat_3 = Golok
boss_name-level_24_seat_2 = Orun
boss_name-level_32_seat_2 = Kelam
boss_name-level_40_seat_2 = Eldra

round_title = Ronde { $round } · butuh { $wins } kali menang
round_drawn = Seri!
round_won_by_you = Kamu menang ronde ini!
round_won = { $name } menang ronde ini!
round_last_won_by_you = Kamu menang!
round_last_won = { $name } menang!

out_hit = { $who } menabrak { $piece }.
out_hit_wall = { $who } menabrak dinding.
out_hit_yourself = Kamu menabrak badan sendiri.
out_you_hit_body = Kamu menabrak { $other }.
out_hit_own_body = { $who } menabrak ekor sendiri.
out_hit_you = { $who } menabrakmu.
out_hit_body = { $who } menabrak { $other }.

out_met_equal = Sama besar!
out_you_were_bigger = Kamu lebih besar!
out_other_was_bigger = { $other } lebih besar!
out_you_had_fire = Kamu punya api!
out_other_had_fire = { $other } punya api!

out_you = Kamu gugur.
out_other = { $name } gugur.

spoken_round = Ronde { $round }.
spoken_round_get_ready = Ronde { $round }. Siap-siap.
spoken_round_paused = Dijeda di ronde { $round }.
spoken_deserted = Dijeda karena tidak ada yang menyetir.
spoken_wins_of_seat = { $name }: { $wins }
spoken_steer_for_next_round = Pilih arah untuk ronde berikutnya.
