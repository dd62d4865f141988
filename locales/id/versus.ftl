versus_two_players = Dua pemain
versus_two_players_detail = Berbagi keyboard atau layar.
versus_two_players_timed = Berdua tidak bisa per langkah, jadi ularnya jalan terus.
versus_one_rival = Satu rival
versus_one_rival_detail = Kamu lawan komputer.
versus_three_rivals = Tiga rival
versus_three_rivals_detail = Empat ular. Siapa bertahan?
versus_online_detail = Kirim tautan ke teman.

versus_share_rules = Bagikan aturan
versus_size = Ukuran
versus_size_small = Kecil
versus_size_normal = Sedang
versus_size_large = Besar
versus_size_vast = Raksasa
versus_size_tall = Tinggi
versus_speed_default = Bawaan

versus_seats = Pemain
versus_seat = Pemain { $number }
versus_seat_human = Orang
versus_seat_rival = Rival
versus_seat_empty = Kosong
versus_seat_keys = Tombol pemain { $number }
versus_rivals = Rival
versus_skill = Kemampuan
versus_first_gamepad = Gamepad pertama
