level_numbered_title = { $number }. { $title }
level_aim = { $goal }.

level_card_label = Level
level_boss = Bos: { $names }.
level_turn_based = Per langkah
level_turn_based_detail = Semua diam sampai kamu bergerak.
level_target_steps = maks. { $steps } langkah
level_target_score = dengan skor { $score }
level_ghost = Hantu
level_ghost_result = { $steps } langkah, skor { $score }

level_undo = Urungkan
level_start_over = Dari awal
level_map = Peta
level_watch_ghost = Tonton hantu
level_edit = Edit
level_edit_copy = Edit salinan
level_go_on = Lanjut
level_next = Level berikutnya
level_skip = Lewati level ini

level_slow_offer = Terlalu cepat? Main lebih pelan, dapat satu bintang.
level_go_slow = Lebih pelan
level_go_full_speed = Laju penuh
level_target_slow = dengan laju pelan ini
level_slow_win = Mau bintang lagi? Menangkan dengan laju penuh.

level_totals = { $steps } langkah, skor { $score }.
level_steps_taken = { $steps } langkah.
level_stars_earned = { $count } dari { $total } bintang
level_next_star_steps = Untuk { $stars }, menanglah dalam maksimal { $steps } langkah.
level_next_star_score = Untuk { $stars }, menanglah dengan skor { $score }.
level_all_stars = Semua bintang level ini sudah kamu raih.
level_practice = Latihan tidak dapat bintang atau tautan.
level_ready_to_share = Levelmu siap dibagikan.
level_missed_goal = Tujuannya: { $goal }.
