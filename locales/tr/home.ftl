home_ways = Başka oyunlar
home_quest = Macera
home_quest_line =
    { $stars ->
        [0] 40 bölüm, 5 dünya
       *[other] { $stars } ★ topladın
    }
home_daily = Günün oyunu
home_daily_line =
    { $streak ->
        [0] Her gün yeni
        [one] { $streak } günlük seri
       *[other] Üst üste { $streak } gün
    }
home_versus = Kapışma
home_versus_line = En çok 4 yılan
home_online_line = Uzaktaki arkadaşlarla
home_online_in_room = Odana dön
home_twists = Çeşniler
home_twists_line = { $count } yeni kural

home_bright_look = Renkli görünüm
