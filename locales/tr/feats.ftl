feats_title = Başarımlar
feats_done_count = { $done } / { $total } başarım
feats_rule = Her başarım bir ödül kazandırır. İpucu, geri sarma ya da otopilot kullanılan oyunlar sayılmaz.
feats_score_rule = Bölümlerde, Zen ya da Fren varken ve Sınırsız + Ateş, Sınırsız + Mıknatıs, Hasat + Bonus ikililerinde puanlar sayılmaz.
feats_group_start = İlk adımlar
feats_group_modes = Modlar
feats_group_twists = Çeşniler
feats_group_quest = Macera
feats_group_daily = Günün oyunu
feats_group_together = Rakipler ve arkadaşlar
feats_progress = { $best } / { $target }
feats_progress_percent = %{ $best }
feats_not_yet = Henüz değil
feats_done = Tamam!
feats_play = Oyna
feats_prize = Ödül: { $item }

feat_title-strawberry = Atıştırmalık
feat_title-frost = Boy atıyor
feat_title-storm = Uzun kuyruk
feat_title-volcano = Obur
feat_title-gold = Koca dev
feat_title-melon = İğne atsan düşmez
feat_title-neon = Atari ustası
feat_title-doughnut = Tıka basa
feat_title-glacier = Arena kahramanı
feat_title-orange = Sinekkapan
feat_title-moss = İz sürücü
feat_title-comet = Son sürat
feat_title-candy = Kâşif
feat_title-cinder = Kuyruğu tutuştu
feat_title-tide = Avcı
feat_title-knight = Çilingir
feat_title-newt = Ortaya karışık
feat_title-pear = İlk yıldızlar
feat_title-castle = İlk patron
feat_title-pumpkin = Yıldız avcısı
feat_title-star = Yıldızlı gece
feat_title-clouds = Macera kahramanı
feat_title-elder = Süperstar
feat_title-blossom = İlk madalya
feat_title-grapes = Yine ben
feat_title-sushi = Her gün
feat_title-galaxy = Altın madalya
feat_title-phoenix = Durmak yok
feat_title-dunes = Galip
feat_title-shadow = Şampiyon
feat_title-marsh = Hep birlikte
feat_title-ink = Ev yapımı

feat_task_score = Kaybedebileceğin bir oyunda { $count } puan topla.
feat_task_filled = Bütün alanı ejderhanla doldur. Küçük bir alan da olur.
feat_task_arcade = Atari modunda { $count } puan topla.
feat_task_feast = Ziyafet modunda { $count } puan topla.
feat_task_arena = Arena modunda { $count } puan topla.
feat_task_chase = Kovalamaca modunda { $count } puan topla.
feat_task_maze = Bir labirentte { $count } puan topla.
feat_task_blaze = Şimşek hızında { $count } puan topla.
feat_task_mix = Aynı anda üç çeşniyle { $count } puan topla.
feat_task_twists =
    { $count ->
        [one] { $count } çeşni dene ve onda bir elma ye.
       *[other] { $count } çeşni dene ve her birinde bir elma ye.
    }
feat_task_burnt = Ateş çeşnisinde acı biber ye, sonra kendi kuyruğunu yakıp geç.
feat_task_creatures = Tek oyunda { $count } bonus yaratık yakala.
feat_task_locks = Tek oyunda { $count } kilit aç.
feat_task_stars = Macerada { $count } yıldız kazan.
feat_task_bosses =
    { $count ->
        [one] Bir dünyanın sonundaki patronu yen.
       *[other] { $count } dünyanın da patronlarını yen.
    }
feat_task_any_medal = Günün oyununda madalya kazan.
feat_task_gold_medal = Günün oyununda altın kazan.
feat_task_streak = Günün oyununda { $count } günlük seri yap.
feat_task_rival = Bir rakibe karşı maç kazan.
feat_task_hard_rival = Zor bir rakibe karşı maç kazan.
feat_task_friend = Bir arkadaşınla baştan sona bir maç yap.
feat_task_drawn = Senin ya da bir arkadaşının çizdiği bir bölümü geç.

prize_title_dragon = Yeni ejderha!
prize_title_food = Yeni yiyecek!
prize_title_world = Yeni dünya!
prize_title_look = Yeni görünüm!
prize_more = Gardıropta { $count } tane daha var.
prize_wear = Kuşan
prize_worn = Kuşandın!
