replay_caption = Tekrar · son puan { $score } · adım { $step } / { $steps }
replay_step = Adım
replay_step_back = Bir adım geri
replay_step_forward = Bir adım ileri
replay_speed = Hız ×{ $rate }
replay_watch_again = Yine izle
replay_close = Tekrarı kapat
replay_race = Yarış

replay_challenge_label = Meydan okuma
replay_challenge_by = { $name } sana meydan okuyor!
replay_challenge_nameless = Bir arkadaşın sana meydan okuyor!
replay_challenge_own = Bu senin kendi oyunun.
replay_score_to_beat = Geçilecek puan
replay_watch = İzle

replay_progress_title = Uzun bir oyun açılıyor
replay_progress_label = Denetlenen adımlar
replay_progress_percent = %{ $percent }
