match_aim = Ular terakhir yang bertahan memenangkan ronde. Menangkan 3 ronde!
match_skip_round = Ke ronde berikutnya

match_rounds_won = Ronde dimenangkan
match_length = Panjang

match_missing_keys = Pemain { $number } butuh tombol lain.
match_use_free_keys = Beri { $keys } ke Pemain { $number }
match_reset_keys = Reset semua tombol

match_ready = Pilih arah atau tekan Mulai
match_deserted = Dijeda karena tidak ada yang menyetir
match_steer_for_next_round = Pilih arah untuk ronde berikutnya
match_autopilot = Autopilot sedang main. Pilih arah untuk ambil alih
match_replay_caption = Rekaman · { $round } · langkah { $step } dari { $steps }

match_side-anywhere = usap layar
match_side-left = sisi kiri
match_side-right = sisi kanan
match_side-top = ujung atas
match_side-bottom = ujung bawah
match_side-top_left = kiri atas
match_side-top_right = kanan atas
match_side-bottom_left = kiri bawah
match_side-bottom_right = kanan bawah

match_devices_only_player = Atau { $keys }, gamepad mana pun, atau usap di mana saja
match_devices = Atau gamepad { $gamepad }, atau usap di sisi layarmu

match_restart_title = Mulai pertandingan baru?
match_restart_consequence = Pertandingan ini akan berakhir.
match_restart_is_loss = Pertandingan ini akan berakhir dan dihitung kalah.
match_restart_confirm = Tanding baru

match_record =
    { $skill ->
        [easy] Lawan rival mudah: { $record }
       *[normal] Lawan rival sedang: { $record }
        [hard] Lawan rival sulit: { $record }
    }
match_watch_replay = Tonton rekaman
match_change_players = Ganti pemain
