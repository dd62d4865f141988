versus_two_players = İki oyuncu
versus_two_players_detail = Tuşları ya da ekranı paylaşın.
versus_two_players_timed = İki kişi adım adım oynayamaz, yılanlar kendi ilerler.
versus_one_rival = Tek rakip
versus_one_rival_detail = Bilgisayara karşı oyna.
versus_three_rivals = Üç rakip
versus_three_rivals_detail = Dört yılan. Sona kalan sen ol!
versus_online_detail = Arkadaşına bağlantı gönder.

versus_share_rules = Kuralları paylaş
versus_size = Boyut
versus_size_small = Küçük
versus_size_normal = Normal
versus_size_large = Büyük
versus_size_vast = Dev
versus_size_tall = Dikey
versus_speed_default = Standart

versus_seats = Oyuncular
versus_seat = Oyuncu { $number }
versus_seat_human = İnsan
versus_seat_rival = Rakip
versus_seat_empty = Boş
versus_seat_keys = Oyuncu { $number } tuşları
versus_rivals = Rakipler
versus_skill = Zorluk
versus_first_gamepad = İlk oyun kolu
