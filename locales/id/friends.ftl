friends_name = Namamu
friends_name_advice = Isi nama panggilan, biar muncul di tautanmu.
friends_name_saved = Tautan baru akan memakai nama { $name }.
friends_name_share_again = Bagikan lagi, dan tautannya akan memakai nama { $name }.

friends_ghost = { $name } menantangmu!

friends_title = Teman
friends_how = Buka tautan game harian dari temanmu. Skornya akan muncul di sini, di samping percobaan pertamamu.
friends_older_game = { $game } (aturan lama)
friends_count = { $count } teman
friends_you = Kamu
friends_nameless = Teman
friends_unplayable = Rusak
friends_race = Balapan
friends_remove = Hapus { $name }
friends_too_long = Game ini terlalu panjang untuk tabel temanmu.

friends_remove_title = Hapus skor ini?
friends_remove_consequence = { $name } akan hilang dari tabel ini. Buka lagi tautannya untuk mengembalikannya.
friends_remove_confirm = Hapus
