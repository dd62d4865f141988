link_bad_value = Bagian { $name } di tautan tidak bisa diisi “{ $value }”. Isi dengan { $accepts }.
link_quest_has_own_rules = Level Jelajah punya aturan sendiri, jadi aturan di tautan tidak dipakai.
link_daily_has_own_rules = Game harian sama untuk semua orang, jadi aturan lain di tautan tidak dipakai.
link_seats_need_versus = Pemain, rival, dan kemampuan hanya untuk mode=versus, jadi tidak dipakai.
link_plain_seats_instead = { $cause } Sebagai gantinya, satu pemain melawan satu rival.
link_plain_mode_instead = { $cause } Sebagai gantinya, ini { $mode } biasa.

link_accepts_range = { $least } sampai { $most }
link_accepts_level = level dari 1 sampai { $last }
link_accepts_date = tanggal berformat YYYY-MM-DD, atau today
link_accepts_seed = bilangan bulat dari 0 sampai { $most }
link_accepts_size = KOLOMxBARIS, masing-masing 5 sampai 64
link_accepts_speed = 30 sampai 1000 (ms per langkah), { $names }
link_accepts_twists = none, atau daftar pilihan dari { $names }
