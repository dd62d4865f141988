hint_plain = Petunjuk: { $way }
hint_with_warning = Awas jebakan! Petunjuk: { $way }

banner_win = Kamu menang!
banner_autopilot_win = Autopilot menang!
banner_replay_win = Menang!

record_new = Rekor baru!
record_new_in_race = Rekor balapan baru!
record_with_new_apples = Game dengan apel baru punya rekor sendiri: { $best }.
record_with_same_apples = Balapan dan game dengan apel sama punya rekor sendiri: { $best }.

best_beaten = { $gap } poin di atas rekormu ({ $best })
best_equalled = Sama dengan rekormu
best_missed = Kurang { $gap } poin dari rekormu ({ $best })

race_ahead = Kamu unggul { $lead } dari hantu
race_behind = Hantu unggul { $lead }
race_even = Seri dengan hantu
race_ahead_of_friend = Kamu unggul { $lead } dari { $name }
race_behind_friend = { $name } unggul { $lead }
race_even_with_friend = Seri dengan { $name }
race_won = Kamu menang { $own }–{ $other }
race_lost = Kamu kalah { $own }–{ $other }
race_drawn = Seri, { $own }–{ $other }
race_ghost_did_not_win = Kamu mengalahkan hantu, yang gagal di level ini
race_won_on_points = Kamu mengalahkan hantu, { $own } lawan { $other } poin
race_lost_on_points = Hantu masih unggul, { $other } lawan { $own } poin
race_won_on_steps = Kamu mengalahkan hantu, { $own } lawan { $other } langkah
race_lost_on_steps = Hantu masih unggul, { $other } lawan { $own } langkah
race_drawn_in_level = Hasilnya seri dengan hantu

race_headline_won = Kamu mengalahkan { $name }!
race_headline_lost = { $name } menang
race_headline_drawn = Seri dengan { $name }
race_headline_lost_in_level = { $name } masih unggul
race_headline_won_nameless = Kamu mengalahkan temanmu!
race_headline_lost_nameless = Temanmu menang
race_headline_drawn_nameless = Hasilnya seri
race_headline_won_own = Kamu mengalahkan hantumu!
race_headline_lost_own = Hantumu menang

stopped_by_choice = Kamu memilih berhenti.
stopped_recording_ends = Rekamannya habis di sini.

spoken_sentence = { $phrase }.
spoken_neck_in_the_way = Terhalang lehermu.
spoken_final_score = Skor { $score }.
spoken_way_out = Jalan keluarnya mulai ke { $way }. Pilih arah untuk mencobanya.
spoken_paused = Dijeda, hadap { $way }.
spoken_get_ready = Siap-siap. Pilih arah untuk mulai.
