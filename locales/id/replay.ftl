replay_caption = Rekaman · skor akhir { $score } · langkah { $step } dari { $steps }
replay_step = Langkah
replay_step_back = Mundur selangkah
replay_step_forward = Maju selangkah
replay_speed = Kecepatan ×{ $rate }
replay_watch_again = Tonton lagi
replay_close = Tutup rekaman
replay_race = Balapan

replay_challenge_label = Tantangan
replay_challenge_by = { $name } menantangmu!
replay_challenge_nameless = Temanmu menantangmu!
replay_challenge_own = Ini permainanmu sendiri.
replay_score_to_beat = Kalahkan skor
replay_watch = Tonton

replay_progress_title = Membuka game yang panjang
replay_progress_label = Langkah yang sudah dicek
replay_progress_percent = { $percent }%
