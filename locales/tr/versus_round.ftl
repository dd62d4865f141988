match_aim = Sona kalan yılan turu kazanır. 3 tur kazan!
match_skip_round = Sonraki tura geç

match_rounds_won = Kazanılan tur
match_length = Uzunluk

match_missing_keys = Oyuncu { $number } için başka tuşlar gerekiyor.
match_use_free_keys = Oyuncu { $number } için { $keys } kullan
match_reset_keys = Tüm tuşları sıfırla

match_ready = Yön ver ya da “Başla”ya bas
match_deserted = Kimse yön vermediği için duraklatıldı
match_steer_for_next_round = Sonraki tur için yön ver
match_autopilot = Otopilot oynuyor. Devralmak için yön ver
match_replay_caption = Tekrar · { $round } · adım { $step } / { $steps }

match_side-anywhere = parmakla kaydır
match_side-left = sol taraf
match_side-right = sağ taraf
match_side-top = üst taraf
match_side-bottom = alt taraf
match_side-top_left = sol üst
match_side-top_right = sağ üst
match_side-bottom_left = sol alt
match_side-bottom_right = sağ alt

match_devices_only_player = Ya da { $keys }, herhangi bir oyun kolu veya ekranda kaydırma
match_devices = Ya da oyun kolu { $gamepad } veya ekranın sana ait tarafında kaydırma

match_restart_title = Yeni maç başlasın mı?
match_restart_consequence = Bu maç bitecek.
match_restart_is_loss = Bu maç bitecek ve yenilgi sayılacak.
match_restart_confirm = Yeni maç başlat

match_record =
    { $skill ->
        [easy] Kolay rakiplere karşı: { $record }
       *[normal] Normal rakiplere karşı: { $record }
        [hard] Zor rakiplere karşı: { $record }
    }
match_watch_replay = Tekrarı izle
match_change_players = Oyuncuları değiştir
