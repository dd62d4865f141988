ending_won = Kamu menang!
ending_lost = Game berakhir
ending_practice = Latihan tidak masuk rekor

ending_splits_label = Waktumu dibanding waktu terbaikmu
ending_split_apples = { $apples } apel
ending_split_tied = sama

ending_leave = Keluar
ending_race_best = Lawan rekormu

ending_try_quest = Coba mode Jelajah
ending_try_quest_detail = Taklukkan level, kumpulkan bintang.
ending_try_daily = Coba game harian
ending_try_daily_detail = Satu game untuk semua, baru tiap hari.
ending_try_versus = Coba bertanding
ending_try_versus_detail = Lawan rival atau temanmu.
ending_try_twists = Coba variasi
ending_try_twists_detail = Ada { $count } cara mengubah permainan.
ending_try_mode = Coba { $mode }
ending_try_mode_detail = Yang ini belum pernah kamu mainkan.
ending_try_editor = Gambar level
ending_try_editor_detail = Lalu kirim ke temanmu.
