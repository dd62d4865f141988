records_games = Game
records_wins = Menang
records_apples = Apel
records_steps = Langkah
records_against_rivals = Pertandingan lawan rival

records_filter = Game yang ditampilkan
records_filter_all = Semua
records_filter_daily = Harian
records_filter_levels = Level
records_empty = Main dulu, nanti rekormu muncul di sini.
records_show_more = Lebih banyak

records_best_split = { $apples } apel tercepat
records_split = { $apples } apel dalam { $time }
records_latest_run = Terbaru · { $date }
records_replay = Rekaman
records_race = Balapan
records_share = Bagikan
records_copy_result = Salin hasil
records_remove = Hapus
records_recent_scores = Skor terbaru
records_chart = Skor, dari yang terlama: { $scores }

records_match_rounds = { $most }–{ $next }
records_match_tied = Masih seri, { $most }–{ $most }.
records_match_you_lead = Kamu unggul { $most }–{ $next }.
records_match_leads = { $name } unggul { $most }–{ $next }.
records_match_you_won = Kamu menang { $most }–{ $next }.
records_match_won = { $name } menang { $most }–{ $next }.
records_match_stopped_tied = Berhenti saat seri { $most }–{ $most }.
records_match_you_led = Berhenti saat kamu unggul { $most }–{ $next }.
records_match_led = Berhenti saat { $name } unggul { $most }–{ $next }.
records_level_you_won = Kamu menang.
records_level_won = { $name } menang.
records_match_first_seat = Pemain pertama menang { $count } ronde.
records_matches = { $count } pertandingan

records_backup_advice = Rekor hanya tersimpan di browser ini. Ekspor biar aman, atau untuk memindahkannya.
records_home_screen_advice = Game di Layar Utama punya rekor sendiri: ekspor dari yang satu, lalu impor di yang lain.
records_export = Ekspor
records_import = Impor
