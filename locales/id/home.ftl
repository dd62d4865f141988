home_ways = Cara main lainnya
home_quest = Jelajah
home_quest_line =
    { $stars ->
        [0] 40 level, 5 dunia
       *[other] Kamu punya { $stars } ★
    }
home_daily = Harian
home_daily_line =
    { $streak ->
        [0] Baru tiap hari
       *[other] { $streak } hari beruntun
    }
home_versus = Tanding
home_versus_line = Sampai 4 ular
home_online_line = Teman di mana saja
home_online_in_room = Kembali ke ruangmu
home_twists = Variasi
home_twists_line = Coba { $count } aturan baru

home_bright_look = Gaya ceria
