twist_name-wrap = Tembus
twist_in_sentence-wrap = tembus
twist_tagline-wrap = Tembus tepi papan
twist_summary-wrap = Keluar di satu tepi, masuk lagi dari seberangnya.
twist_conflict-wrap_box = variasi tembus butuh tepi terbuka, dan labirin kotak tidak punya.

twist_name-big = Jumbo
twist_in_sentence-big = jumbo
twist_tagline-big = Apel jumbo bernilai 5 poin
twist_summary-big = Setelah lima apel kecil, muncul apel jumbo bernilai lima poin.
twist_conflict-big_versus = apel jumbo memberi poin lebih, padahal pertandingan tidak pakai poin.
gauge_label-big = Jumbo dalam

twist_name-flying = Terbang
twist_in_sentence-flying = terbang
twist_tagline-flying = Apelnya beterbangan
twist_summary-flying = Apel terbang dan memantul ke mana-mana.
piece_name-wings = terbang

twist_name-levels = Ngebut
twist_in_sentence-levels = ngebut
twist_tagline-levels = Kamu makin lama makin cepat
twist_summary-levels = Tiap lima apel, kamu makin cepat.
gauge_label-levels = Level
event_message-sped_up = Naik level!

twist_name-bonus = Bonus
twist_in_sentence-bonus = bonus
twist_tagline-bonus = Cepat, tangkap bonusnya!
twist_summary-bonus = Tiap lima apel, muncul seekor hewan. Makin cepat ditangkap, makin banyak poinnya.
twist_conflict-bonus_versus = hewan bonus hanya memberi poin, padahal pertandingan tidak pakai poin.
gauge_label-bonus = Bonus
piece_name-bonus_creature = bonus
piece_title-bonus_creature = Bonus
event_message-bonus_caught = Bonus!

twist_name-blocks = Balok
twist_in_sentence-blocks = balok
twist_tagline-blocks = Apel meninggalkan balok
twist_summary-blocks = Tiap dua apel, muncul satu balok.

twist_name-portal = Portal
twist_in_sentence-portal = portal
twist_tagline-portal = Lompat dari apel ke apel
twist_summary-portal = Apel muncul berpasangan. Makan satu, dan kamu keluar di pasangannya.
piece_name-portal = portal
event_message-portal_crossed = Lewat portal.

twist_name-twin = Balik
twist_in_sentence-twin = balik
twist_tagline-twin = Kepala dan ekor bertukar
twist_summary-twin = Tiap apel menukar kepala dan ekor.
event_message-ends_swapped = Kepala dan ekor bertukar.

twist_name-gentle = Kalem
twist_in_sentence-gentle = kalem
twist_tagline-gentle = Ketemu dinding? Tunggu saja
twist_summary-gentle = Kamu menunggu, bukan menabrak, selama masih ada jalan.
twist_conflict-gentle_versus = dalam pertandingan, ular tidak bisa saling menunggu.

twist_name-statue = Patung
twist_in_sentence-statue = patung
twist_tagline-statue = Tinggalkan ular batu
twist_summary-statue = Tiap apel meninggalkan patung batu badanmu. Nanti patungnya hancur.
piece_name-stone = batu
piece_crash-stone = Kamu menabrak batu.
piece_name-cracked_stone = batu retak
piece_crash-cracked_stone = Kamu menabrak batu.

twist_name-mines = Ranjau
twist_in_sentence-mines = ranjau
twist_tagline-mines = Jauhi ranjaunya
twist_summary-mines = Tiap apel memasang ranjau. Kalau mendekat, kamu punya tiga langkah untuk kabur.
piece_name-mine = ranjau
piece_title-mine = Ranjau
piece_crash-mine = Kamu menabrak ranjau.
piece_name-lit_mine = ranjau menyala
piece_title-lit_mine = Ranjau menyala
piece_crash-lit_mine = Kamu menabrak ranjau.
piece_name-exploding_mine = ranjau menyala
piece_title-exploding_mine = Ranjau menyala
piece_crash-exploding_mine = Ranjau meledak di sebelahmu.
event_message-mine_lit = Ranjau menyala!
event_message-mine_exploded = Ranjau meledak.

twist_name-mirror = Cermin
twist_in_sentence-mirror = cermin
twist_tagline-mirror = Setir dua ular sekaligus
twist_summary-mirror = Ular kedua menirumu. Keduanya bisa makan, dan bisa menabrak.
twist_conflict-mirror_portal = portal akan mengeluarkan satu ular dari cermin.
twist_conflict-mirror_versus = dalam pertandingan, tiap pemain menyetir satu ular.
piece_name-pivot = poros
piece_crash-pivot = Kamu menabrak poros cermin.

twist_name-harvest = Panen
twist_in_sentence-harvest = panen
twist_tagline-harvest = Apel di mana-mana!
twist_summary-harvest = Apel pertama berubah jadi 24, dan apel baru terus muncul.
event_message-harvest_started = Panen!

twist_name-dice = Dadu
twist_in_sentence-dice = dadu
twist_tagline-dice = Muncul satu sampai enam apel
twist_summary-dice = Makan apel terakhir, lalu muncul satu sampai enam lagi.
twist_conflict-dice_harvest = dadu dan panen sama-sama menentukan jumlah apel.
gauge_label-dice = Apel di papan
event_message-dice_thrown = Apel baru!

twist_name-shields = Perisai
twist_in_sentence-shields = perisai
twist_tagline-shields = Cari sisi yang terbuka
twist_summary-shields = Apel punya perisai, paling banyak di tiga sisi. Cari jalan masuknya.
twist_conflict-shields_flying = perisai bisa tiba-tiba terbang menabrak ular.
piece_name-shield = perisai
piece_crash-shield = Kamu menabrak perisai apel.

twist_name-gaps = Celah
twist_in_sentence-gaps = celah
twist_tagline-gaps = Menyelinap di celah badanmu
twist_summary-gaps = Badanmu punya celah yang bisa dilewati. Kamu tumbuh dua kali lebih cepat.

twist_name-fire = Api
twist_in_sentence-fire = api
twist_tagline-fire = Makan cabai, semburkan api
twist_summary-fire = Tiap apel keempat adalah cabai. Bakar dan terobos balok, juga badanmu sendiri.
gauge_label-fire = Api
piece_name-chilli = cabai
piece_title-chilli = Cabai
ornament_status-flame = Menyemburkan api.
ornament_status-embers = Api hampir padam.
event_message-fire_started = Api!
event_message-fire_burnt_through = Terbakar habis.
event_message-fire_cut_tail = Ekormu putus terbakar.

twist_name-crates = Peti
twist_in_sentence-crates = peti
twist_tagline-crates = Dorong peti ke tandanya
twist_summary-crates = Tiap apel ada di dalam peti. Dorong ke tanda untuk membukanya.
twist_conflict-crates_big = apel jumbo tidak muat di peti.
twist_conflict-crates_shields = perisai membuat peti tidak bisa didorong.
piece_name-crate = peti
piece_title-crate = Peti
piece_crash-crate = Kamu menabrak peti yang macet.
piece_name-crate_target = tanda
piece_title-crate_target = Tanda
event_message-crate_opened = Peti terbuka.
event_message-crate_target_moved = Tandanya pindah.

twist_name-phase = Samar
twist_in_sentence-phase = samar
twist_tagline-phase = Lewati benda yang samar
twist_summary-phase = Benda samar bisa dilewati. Tiap apel menukar benda mana yang samar.
event_message-dimensions_swapped = Samar dan padat bertukar.

twist_name-arrows = Panah
twist_in_sentence-arrows = panah
twist_tagline-arrows = Panah membelokkanmu
twist_summary-arrows = Tiap belokan meninggalkan panah. Kalau kamu lewat lagi, panah itu membelokkanmu.
piece_name-arrow = panah

twist_name-bridges = Jembatan
twist_in_sentence-bridges = jembatan
twist_tagline-bridges = Seberangi ekormu di jembatan
twist_summary-bridges = Tiap dua apel, muncul jembatan untuk menyeberangi badanmu sendiri.
piece_name-bridge = jembatan
piece_title-bridge = Jembatan

twist_name-gates = Gerbang
twist_in_sentence-gates = gerbang
twist_tagline-gates = Gerbang menggesermu
twist_summary-gates = Tiap dua apel, muncul gerbang yang menggesermu selangkah ke samping.
twist_conflict-gates_mirror = gerbang akan mengeluarkan satu ular dari cermin.
piece_name-gate = gerbang
piece_crash-gate = Kamu menabrak tiang gerbang.

twist_name-spikes = Duri
twist_in_sentence-spikes = duri
twist_tagline-spikes = Awas durimu sendiri
twist_summary-spikes = Badanmu berduri, jadi jangan lewat tepat di sebelahnya.
piece_name-spike = duri
piece_crash-spike = Kamu tertusuk duri sendiri.

twist_name-poison = Racun
twist_in_sentence-poison = racun
twist_tagline-poison = Jangan makan apel beracun
twist_summary-poison = Tiap apel ditemani apel beracun. Kalau termakan, sesaat kamu tidak bisa menyetir.
twist_conflict-poison_versus = pertandingan itu adu menyetir, dan racun membuatmu tidak bisa menyetir.
piece_name-bad_apple = racun
piece_title-bad_apple = Racun
ornament_status-daze = Pusing.
event_message-poisoned = Keracunan!

twist_name-magnet = Magnet
twist_in_sentence-magnet = magnet
twist_tagline-magnet = Apel mendatangimu
twist_summary-magnet = Apel bergerak ke arah kepalamu.
twist_conflict-magnet_shields = magnet akan menarik perisai sampai menabrak ular.

twist_name-night = Malam
twist_in_sentence-night = malam
twist_tagline-night = Main gelap-gelapan
twist_summary-night = Yang terlihat hanya sekitarmu dan sekitar apel. Makanlah biar makin terang.
gauge_label-night = Cahaya

twist_name-keys = Kunci
twist_in_sentence-keys = kunci
twist_tagline-keys = Ambil kuncinya dulu
twist_summary-keys = Tiap apel digembok. Ambil kuncinya dulu.
piece_name-lock = gembok
piece_title-lock = Gembok
piece_crash-lock = Kamu menabrak gembok.
piece_name-key = kunci
piece_title-key = Kunci
event_message-apple_unlocked = Gembok terbuka.

twist_name-zen = Zen
twist_in_sentence-zen = zen
twist_tagline-zen = Kamu tidak bisa kalah
twist_summary-zen = Tak ada yang bisa melukaimu. Mainlah sepuasnya.
twist_conflict-zen_gentle = di zen tidak ada tabrakan, jadi kalem tidak ada gunanya.
twist_conflict-zen_statue = di zen, patung bisa ditembus.
twist_conflict-zen_mines = di zen, ranjau tidak berbahaya.
twist_conflict-zen_shields = di zen, perisai bisa ditembus.
twist_conflict-zen_gaps = di zen, badan bisa ditembus tanpa celah.
twist_conflict-zen_fire = di zen, tidak ada penghalang untuk dibakar api.
twist_conflict-zen_bridges = di zen, badan bisa ditembus tanpa jembatan.
twist_conflict-zen_spikes = di zen, duri tidak berbahaya.
twist_conflict-zen_versus = di ronde zen, tidak ada yang bisa kalah.

twist_name-tally = 1-2-3
twist_in_sentence-tally = 1-2-3
twist_tagline-tally = Makan apel sesuai urutan
twist_summary-tally = Ada lima apel bernomor. Makan sesuai urutan.
twist_conflict-tally_harvest = 1-2-3 dan panen sama-sama menentukan jumlah apel.
twist_conflict-tally_dice = 1-2-3 dan dadu sama-sama menentukan jumlah apel.
twist_conflict-tally_phase = 1-2-3 dan samar sama-sama menentukan apel berikutnya.
piece_name-number = nomor
