game_menu = Menu
game_3d = 3D
game_mute = Senyap
game_full_screen = Layar penuh
game_help = Bantuan

game_score = Skor
game_top_score = Rekor
game_ghost_score = Hantu
game_steps = Langkah

game_area_label = Game ular. Setir dengan { $keys }.
game_briefing_twists = Variasi

game_start_by_keys = Tekan { $keys } untuk mulai
game_start_by_swipe = Usap untuk mulai
game_start_by_pad = Usap atau ketuk panah untuk mulai
game_steer_by_keys = Tekan { $keys } untuk menyetir
game_steer_by_swipe = Usap untuk menyetir
game_steer_by_pad = Usap atau ketuk panah untuk menyetir

game_paused = Dijeda
game_practice = Latihan
game_another_day = Bukan game harian hari ini
game_way_out = Garis itu menunjukkan jalan keluar. Pilih arah untuk mencobanya
game_autopilot_will_win = Autopilot akan memenuhi papan. Pilih arah untuk ambil alih
game_autopilot_trying = Autopilot sedang berusaha. Pilih arah untuk ambil alih
game_blocked = Menunggu belokan aman
game_best_so_far = Skor terbaik sejauh ini
game_stalled = Tidak bisa makan apel? Tekan Selesai
game_can_finish = Tekan Selesai kalau mau berhenti

game_start = Mulai
game_pause = Jeda
game_resume = Lanjut
game_play_again = Main lagi
game_new = Game baru
game_today = Game hari ini
game_finish = Selesai
game_rewind = Mundur
game_hints = Petunjuk
game_autopilot = Autopilot
game_take_over = Ambil alih
game_fast_forward = Percepat ×{ $rate }

game_restart_title = Mulai game baru?
game_restart_consequence = Game ini berakhir di sini, dengan skor { $score }.
game_restart_consequence_with_key = Game ini berakhir di sini, dengan skor { $score }. Tekan { $key } kalau yakin.
game_restart_confirm = Mulai game baru
