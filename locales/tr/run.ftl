hint_plain = İpucu: { $way }
hint_with_warning = İleride tuzak var! İpucu: { $way }

banner_win = Kazandın!
banner_autopilot_win = Otopilot kazandı!
banner_replay_win = Zafer!

record_new = Yeni rekor!
record_new_in_race = Yeni yarış rekoru!
record_with_new_apples = Yeni elmalı oyunların rekoru ayrı: { $best }.
record_with_same_apples = Yarışların ve aynı elmalı oyunların rekoru ayrı: { $best }.

best_beaten = { $best } puanlık rekorundan { $gap } fazla
best_equalled = Rekorunla aynı
best_missed = { $best } puanlık rekorundan { $gap } eksik

race_ahead = Hayaletin { $lead } puan önündesin
race_behind = Hayalet { $lead } puan önde
race_even = Hayaletle başa baş
race_ahead_of_friend = { $name } senden { $lead } puan geride
race_behind_friend = { $name }, { $lead } puan önde
race_even_with_friend = { $name } ile başa baş
race_won = { $own }–{ $other } kazandın
race_lost = { $own }–{ $other } kaybettin
race_drawn = { $own }–{ $other } berabere
race_ghost_did_not_win = Hayalet bölümü geçememişti, sen kazandın
race_won_on_points = Hayaleti yendin: { $other } puana karşı { $own } puan
race_lost_on_points = Hayalet hâlâ önde: { $own } puana karşı { $other } puan
race_won_on_steps = Hayaleti yendin: { $other } adıma karşı { $own } adım
race_lost_on_steps = Hayalet hâlâ önde: { $own } adıma karşı { $other } adım
race_drawn_in_level = Hayaletle berabere

race_headline_won = { $name } sana yenildi!
race_headline_lost = { $name } kazandı
race_headline_drawn = { $name } ile berabere
race_headline_lost_in_level = { $name } hâlâ önde
race_headline_won_nameless = Arkadaşını yendin!
race_headline_lost_nameless = Arkadaşın kazandı
race_headline_drawn_nameless = Berabere
race_headline_won_own = Hayaletini yendin!
race_headline_lost_own = Hayaletin kazandı

stopped_by_choice = Oyunu sen bitirdin.
stopped_recording_ends = Kayıt burada bitiyor.

spoken_sentence = { $phrase }.
spoken_neck_in_the_way = O yönde boynun var.
spoken_final_score = Puan { $score }.
spoken_way_out = Kurtuluş yolu { $way } yönde başlıyor. Denemek için yön ver.
spoken_paused = Duraklatıldı, yön { $way }.
spoken_get_ready = Hazır ol. Başlamak için yön ver.
