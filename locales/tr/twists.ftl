twist_name-wrap = Sınırsız
twist_in_sentence-wrap = sınırsız
twist_tagline-wrap = Kenarlardan geç
twist_summary-wrap = Bir kenardan çık, öbür kenardan gir.
twist_conflict-wrap_box = Sınırsız için açık bir kenar gerekir, kutu labirentinde ise yok.

twist_name-big = İri
twist_in_sentence-big = iri
twist_tagline-big = İri elmalar 5 puan
twist_summary-big = Beş küçük elmadan sonra beş puanlık iri bir elma gelir.
twist_conflict-big_versus = iri elma daha çok puan verir ama maçta puan yok.
gauge_label-big = İri elmaya

twist_name-flying = Uçuş
twist_in_sentence-flying = uçuş
twist_tagline-flying = Elmalar uçuyor
twist_summary-flying = Elmalar uçar ve her şeyden seker.
piece_name-wings = uçuyor

twist_name-levels = Turbo
twist_in_sentence-levels = turbo
twist_tagline-levels = Gittikçe hızlanırsın
twist_summary-levels = Her beş elmada hızlanırsın.
gauge_label-levels = Seviye
event_message-sped_up = Seviye atladın!

twist_name-bonus = Bonus
twist_in_sentence-bonus = bonus
twist_tagline-bonus = Çabuk, bonusu yakala!
twist_summary-bonus = Her beşinci elma bir yaratık getirir. Ne kadar çabuk yakalarsan o kadar çok puan.
twist_conflict-bonus_versus = yaratık yalnızca puan verir ama maçta puan yok.
gauge_label-bonus = Bonus
piece_name-bonus_creature = bonus
piece_title-bonus_creature = Bonus
event_message-bonus_caught = Bonus!

twist_name-blocks = Bloklar
twist_in_sentence-blocks = bloklar
twist_tagline-blocks = Elmalar blok bırakır
twist_summary-blocks = İki elmada bir, yeni blok çıkar.

twist_name-portal = Portal
twist_in_sentence-portal = portal
twist_tagline-portal = Elmadan elmaya ışınlan
twist_summary-portal = Elmalar çift gelir. Birini ye, ötekinden çık.
piece_name-portal = portal
event_message-portal_crossed = Portaldan geçtin.

twist_name-twin = Takla
twist_in_sentence-twin = takla
twist_tagline-twin = Baş kuyruk olur, kuyruk baş
twist_summary-twin = Her elmada baş ve kuyruk yer değiştirir.
event_message-ends_swapped = Baş ve kuyruk yer değiştirdi.

twist_name-gentle = Fren
twist_in_sentence-gentle = fren
twist_tagline-gentle = Duvarda durup beklersin
twist_summary-gentle = Gidecek bir yol olduğu sürece çarpmaz, beklersin.
twist_conflict-gentle_versus = maçta hiçbir yılan ötekileri bekleyemez.

twist_name-statue = Heykel
twist_in_sentence-statue = heykel
twist_tagline-statue = Taştan bir yılan bırakırsın
twist_summary-statue = Her elma gövdenin taştan bir kopyasını bırakır. Taşlar sonra ufalanır.
piece_name-stone = taş
piece_crash-stone = Taşa çarptın.
piece_name-cracked_stone = çatlak taş
piece_crash-cracked_stone = Taşa çarptın.

twist_name-mines = Mayınlar
twist_in_sentence-mines = mayınlar
twist_tagline-mines = Mayınlardan uzak dur
twist_summary-mines = Her elma bir mayın döşer. Yaklaşırsan kaçmak için üç adımın var.
piece_name-mine = mayın
piece_title-mine = Mayın
piece_crash-mine = Mayına çarptın.
piece_name-lit_mine = yanan mayın
piece_title-lit_mine = Yanan mayın
piece_crash-lit_mine = Mayına çarptın.
piece_name-exploding_mine = yanan mayın
piece_title-exploding_mine = Yanan mayın
piece_crash-exploding_mine = Yanında bir mayın patladı.
event_message-mine_lit = Fitil ateşlendi!
event_message-mine_exploded = Bir mayın patladı.

twist_name-mirror = Ayna
twist_in_sentence-mirror = ayna
twist_tagline-mirror = Aynı anda iki yılan yönet
twist_summary-mirror = İkinci bir yılan seni taklit eder. İkisi de yer, ikisi de çarpabilir.
twist_conflict-mirror_portal = portal, yılanlardan birini aynadan çıkarırdı.
twist_conflict-mirror_versus = maçta her oyuncu tek yılan yönetir.
piece_name-pivot = ayna merkezi
piece_crash-pivot = Aynanın merkezine çarptın.

twist_name-harvest = Hasat
twist_in_sentence-harvest = hasat
twist_tagline-harvest = Her yer elma!
twist_summary-harvest = İlk elma 24 elmaya dönüşür, ardı da kesilmez.
event_message-harvest_started = Hasat zamanı!

twist_name-dice = Zar
twist_in_sentence-dice = zar
twist_tagline-dice = Zar kaç gelirse o kadar elma
twist_summary-dice = Son elmayı yiyince 1 ile 6 arası yeni elma gelir.
twist_conflict-dice_harvest = Zar da Hasat da elma sayısını belirler.
gauge_label-dice = Kalan elma
event_message-dice_thrown = Yeni elmalar!

twist_name-shields = Kalkanlar
twist_in_sentence-shields = kalkanlar
twist_tagline-shields = Açık yanı bul
twist_summary-shields = Elmaların en çok üç yanında kalkan var. Girişi bul.
twist_conflict-shields_flying = kalkanlar habersizce uçup yılana çarpardı.
piece_name-shield = kalkan
piece_crash-shield = Elmanın kalkanına çarptın.

twist_name-gaps = Boşluklar
twist_in_sentence-gaps = boşluklar
twist_tagline-gaps = Kendi boşluklarından süzül
twist_summary-gaps = Gövdende içinden geçebileceğin boşluklar var. İki kat hızlı büyürsün.

twist_name-fire = Ateş
twist_in_sentence-fire = ateş
twist_tagline-fire = Acı biberi ye, ateş saç
twist_summary-fire = Her dördüncü elma acı biberdir. Blokları da kendini de yakıp geç.
gauge_label-fire = Ateş
piece_name-chilli = acı biber
piece_title-chilli = Acı biber
ornament_status-flame = Ateş saçıyorsun.
ornament_status-embers = Ateş sönüyor.
event_message-fire_started = Ateş!
event_message-fire_burnt_through = Yakıp geçtin.
event_message-fire_cut_tail = Kuyruğun yanıp koptu.

twist_name-crates = Sandıklar
twist_in_sentence-crates = sandıklar
twist_tagline-crates = Sandığı işaretine it
twist_summary-crates = Her elma bir sandıkta gelir. Açmak için sandığı bir işarete it.
twist_conflict-crates_big = iri elma sandığa sığmaz.
twist_conflict-crates_shields = kalkanlar sandığın itilmesini engellerdi.
piece_name-crate = sandık
piece_title-crate = Sandık
piece_crash-crate = Sıkışmış bir sandığa çarptın.
piece_name-crate_target = işaret
piece_title-crate_target = İşaret
event_message-crate_opened = Sandık açıldı.
event_message-crate_target_moved = İşaretin yeri değişti.

twist_name-phase = Serap
twist_in_sentence-phase = serap
twist_tagline-phase = Soluk şeylerin içinden geç
twist_summary-phase = Soluk şeylerin içinden geç. Her elmada soluk olanlar değişir.
event_message-dimensions_swapped = Soluk ve katı yer değiştirdi.

twist_name-arrows = Oklar
twist_in_sentence-arrows = oklar
twist_tagline-arrows = Oklar seni döndürür
twist_summary-arrows = Her dönüş bir ok bırakır. Oraya yine gelince ok seni döndürür.
piece_name-arrow = ok

twist_name-bridges = Köprüler
twist_in_sentence-bridges = köprüler
twist_tagline-bridges = Köprüyle kuyruğunu aş
twist_summary-bridges = İki elmada bir, yeni köprü çıkar. Orada kendi gövdenin üstünden geçebilirsin.
piece_name-bridge = köprü
piece_title-bridge = Köprü

twist_name-gates = Geçitler
twist_in_sentence-gates = geçitler
twist_tagline-gates = Geçitler seni yana kaydırır
twist_summary-gates = İki elmada bir, yeni geçit çıkar. Geçit seni bir adım yana kaydırır.
twist_conflict-gates_mirror = geçit, yılanlardan birini aynadan çıkarırdı.
piece_name-gate = geçit
piece_crash-gate = Geçidin direğine çarptın.

twist_name-spikes = Dikenler
twist_in_sentence-spikes = dikenler
twist_tagline-spikes = Kendi dikenlerinden sakın
twist_summary-spikes = Gövdende dikenler var, hemen yanından gitme.
piece_name-spike = diken
piece_crash-spike = Kendi dikenlerine takıldın.

twist_name-poison = Zehir
twist_in_sentence-poison = zehir
twist_tagline-poison = Çürük elmayı yeme
twist_summary-poison = Her elmayla bir de çürüğü gelir. Onu yersen bir süre yön veremezsin.
twist_conflict-poison_versus = maç yön vererek kazanılır, zehir ise buna engel olur.
piece_name-bad_apple = zehir
piece_title-bad_apple = Zehir
ornament_status-daze = Başın dönüyor.
event_message-poisoned = Zehirlendin!

twist_name-magnet = Mıknatıs
twist_in_sentence-magnet = mıknatıs
twist_tagline-magnet = Elmalar sana gelir
twist_summary-magnet = Elmalar başına doğru ilerler.
twist_conflict-magnet_shields = mıknatıs kalkanları yılanın üstüne çekerdi.

twist_name-night = Gece
twist_in_sentence-night = gece
twist_tagline-night = Karanlıkta oyna
twist_summary-night = Yalnızca kendi çevreni ve elmaların çevresini görürsün. Yedikçe ışık artar.
gauge_label-night = Işık

twist_name-keys = Anahtarlar
twist_in_sentence-keys = anahtarlar
twist_tagline-keys = Önce anahtarı al
twist_summary-keys = Her elma kilitli. Önce anahtarı al.
piece_name-lock = kilit
piece_title-lock = Kilit
piece_crash-lock = Kilide çarptın.
piece_name-key = anahtar
piece_title-key = Anahtar
event_message-apple_unlocked = Kilit açıldı.

twist_name-zen = Zen
twist_in_sentence-zen = zen
twist_tagline-zen = Kaybetmek yok
twist_summary-zen = Hiçbir şey sana zarar veremez. Canın istediği kadar oyna.
twist_conflict-zen_gentle = Zen’de çarpma yok, Fren’e de gerek yok.
twist_conflict-zen_statue = Zen’de heykellerin içinden geçilir.
twist_conflict-zen_mines = Zen’de mayınlar zarar vermez.
twist_conflict-zen_shields = Zen’de kalkanların içinden geçilir.
twist_conflict-zen_gaps = Zen’de gövdeden boşluk olmadan da geçilir.
twist_conflict-zen_fire = Zen’de ateşin yakacağı bir engel yok.
twist_conflict-zen_bridges = Zen’de gövdeden köprü olmadan da geçilir.
twist_conflict-zen_spikes = Zen’de dikenler zarar vermez.
twist_conflict-zen_versus = Zen’de kimse tur kaybedemezdi.

twist_name-tally = 1-2-3
twist_in_sentence-tally = 1-2-3
twist_tagline-tally = Elmaları sırayla ye
twist_summary-tally = Beş elmanın numarası var. Onları sırayla ye.
twist_conflict-tally_harvest = 1-2-3 de Hasat da elma sayısını belirler.
twist_conflict-tally_dice = 1-2-3 de Zar da elma sayısını belirler.
twist_conflict-tally_phase = 1-2-3 de Serap da sıradaki elmayı belirler.
piece_name-number = numara
