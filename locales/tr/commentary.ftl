seat_you = Sen
seat_player = Oyuncu { $number }

rival_name-easy_2 = Pıtır
rival_name-easy_3 = Momo
rival_name-easy_4 = Bibi
rival_name-normal_2 = Reks
rival_name-normal_3 = Luna
rival_name-normal_4 = Zıpır
rival_name-hard_2 = Pençe
rival_name-hard_3 = Niks
rival_name-hard_4 = Veks

boss_name-level_8_seat_2 = Güneş
boss_name-level_16_seat_2 = Kargı
boss_name-level_16_seat_3 = Gürz
boss_name-level_24_seat_2 = Orun
boss_name-level_32_seat_2 = Batak
boss_name-level_40_seat_2 = Eldra

round_title = { $round }. tur · { $wins } tur alan kazanır
round_drawn = Berabere!
round_won_by_you = Turu kazandın!
round_won = Turu { $name } kazandı!
round_last_won_by_you = Kazandın!
round_last_won = { $name } kazandı!

out_hit = { $who }: küt! Yolda { $piece } vardı.
out_hit_wall = { $who } duvara çarptı.
out_hit_yourself = Kendine çarptın.
out_you_hit_body = Küt! Yolunda { $other } vardı.
out_hit_own_body = { $who } kendi kuyruğuna çarptı.
out_hit_you = { $who } sana çarptı.
out_hit_body = { $who }, { $other } ile çarpıştı.

out_met_equal = Boylar eşit!
out_you_were_bigger = Sen daha büyüktün!
out_other_was_bigger = { $other } daha büyüktü!
out_you_had_fire = Sen ateş saçıyordun!
out_other_had_fire = { $other } ateş saçıyordu!

out_you = Elendin.
out_other = { $name } elendi.

spoken_round = Tur { $round }.
spoken_round_get_ready = Tur { $round }. Hazır ol.
spoken_round_paused = { $round }. turda duraklatıldı.
spoken_deserted = Kimse yön vermediği için duraklatıldı.
spoken_wins_of_seat = { $name }: { $wins }
spoken_steer_for_next_round = Sonraki tur için yön ver.
