quest_chapter_name-orchard = Kebun Apel

quest_level_title-first-bite = Gigitan Pertama
quest_level_tip-first-bite = Ikuti apelnya. Di sini dinding cuma bikin kamu menunggu.

quest_level_title-garden-paths = Jalan Setapak
quest_level_tip-garden-paths = Mulai sekarang, menabrak berarti gagal. Kelilingi kebun, lalu ke tengah.

quest_level_title-over-the-edge = Tembus Tepi
quest_level_tip-over-the-edge = Keluarlah dari tepi untuk sampai ke ladang sebelah.

quest_level_title-prize-pumpkin = Labu Juara
quest_level_tip-prize-pumpkin = Di sini bintang didapat dari poin. Apel jumbo bernilai lima.

quest_level_title-butterflies = Kupu-Kupu
quest_level_tip-butterflies = Jangan kejar apelnya. Cegat di depannya!

quest_level_title-windfall = Durian Runtuh
quest_level_tip-windfall = Kamu bakal cepat panjang, jadi sisakan tempat untuk belok.

quest_level_title-join-the-dots = Sambung Titik
quest_level_tip-join-the-dots = Cari angka berikutnya sebelum sampai di angka ini.

quest_level_title-the-grass-snake = Si Ular Rumput
quest_level_tip-the-grass-snake = Bertahanlah lebih lama darinya. Atau jadi lebih besar, lalu adu kepala.

quest_chapter_name-castle = Kastel

quest_level_title-lock-and-key = Gembok dan Kunci
quest_level_tip-lock-and-key = Ambil kuncinya dulu. Gembok itu sekeras dinding.

quest_level_title-shield-wall = Benteng Perisai
quest_level_tip-shield-wall = Tiap apel punya satu sisi terbuka.

quest_level_title-secret-passages = Lorong Rahasia
quest_level_tip-secret-passages = Sebelum masuk, lihat dulu kamu akan keluar di mana.

quest_level_title-falling-masonry = Awas, Ambruk!
quest_level_tip-falling-masonry = Cepat! Atapnya runtuh.

quest_level_title-a-mouse-in-the-pantry = Tikus di Dapur
quest_level_tip-a-mouse-in-the-pantry = Tiap lima apel, ada tikus muncul. Tangkap!

quest_level_title-the-dungeon = Penjara Bawah Tanah
quest_level_tip-the-dungeon = Apelnya bercahaya. Ingat letak pintu di antaranya.

quest_level_title-siege = Serbu!
quest_level_tip-siege = Hanya api yang bisa menjebol dinding ini. Makan cabai di dekatnya.

quest_level_title-two-knights = Dua Kesatria
quest_level_tip-two-knights = Biarkan mereka berkelahi, kamu makan saja.

quest_chapter_name-temple = Candi

quest_level_title-heads-and-tails = Kepala Jadi Ekor
quest_level_tip-heads-and-tails = Tiap apel menukar kepala dan ekormu. Begitulah cara lolos dari jalan buntu.

quest_level_title-offerings = Persembahan
quest_level_tip-offerings = Pergi ke belakang peti, lalu dorong ke tanda.

quest_level_title-one-way-streets = Jalan Satu Arah
quest_level_tip-one-way-streets = Lihat arah panahnya sebelum kamu injak.

quest_level_title-sluices = Pintu Air
quest_level_tip-sluices = Gerbang menggesermu selangkah ke samping.

quest_level_title-small-loops-first = Yang Kecil Dulu
quest_level_tip-small-loops-first = Lewati putaran kecil dulu, mumpung masih pendek.

quest_level_title-one-stroke = Sekali Gores
quest_level_tip-one-stroke = Ekormu hanya bergerak saat kamu melewati jembatan.

quest_level_title-the-stone-garden = Taman Batu
quest_level_tip-the-stone-garden = Tiap apel meninggalkan batu di bekas badanmu.

quest_level_title-the-guardian = Sang Penjaga
quest_level_tip-the-guardian = Dia hanya bergerak kalau kamu bergerak. Jadilah lebih besar, lalu jebak dia.

quest_chapter_name-marsh = Rawa

quest_level_title-lodestone = Batu Magnet
quest_level_tip-lodestone = Apel mendatangimu, tapi tidak bisa menembus balok.

quest_level_title-toadstools = Jamur Beracun
quest_level_tip-toadstools = Makan yang merah. Jauhi yang lain.

quest_level_title-loose-weave = Anyaman Renggang
quest_level_tip-loose-weave = Kalau tak ada jalan, lewati celah di badanmu.

quest_level_title-minefield = Ladang Ranjau
quest_level_tip-minefield = Lurus saja saat melewati ranjau. Jangan putar balik di sebelahnya.

quest_level_title-brambles = Semak Berduri
quest_level_tip-brambles = Badanmu berduri! Jangan mepet badan sendiri.

quest_level_title-will-o-the-wisp = Api Siluman
quest_level_tip-will-o-the-wisp = Tembus dinding yang samar. Tiap apel menukar dinding mana yang samar.

quest_level_title-still-water = Air Tenang
quest_level_tip-still-water = Perhatikan satu ular saja, sampai keduanya berdekatan.

quest_level_title-the-marsh-viper = Si Beludak Rawa
quest_level_tip-the-marsh-viper = Tiap lima apel, kalian berdua makin cepat.

quest_chapter_name-sky = Langit

quest_level_title-above-the-clouds = Negeri di Atas Awan
quest_level_tip-above-the-clouds = Tak ada yang bisa melukaimu. Ambil jalan lurus saja.

quest_level_title-swallows = Burung Walet
quest_level_tip-swallows = Burung tidak bisa menembus tepi, tapi kamu bisa.

quest_level_title-star-keys = Kunci Bintang
quest_level_tip-star-keys = Kuncinya bersinar dalam gelap. Jangan tabrak bulan.

quest_level_title-island-hopping = Lompat Pulau
quest_level_tip-island-hopping = Tiap angka adalah sepasang portal. Pilih yang lebih dekat.

quest_level_title-trade-winds = Angin Pasat
quest_level_tip-trade-winds = Tiap belokan meninggalkan panah. Satu panah membelokkanmu sekali.

quest_level_title-hailstorm = Hujan Es
quest_level_tip-hailstorm = Apel datang dari segala arah. Sisakan tempat untuk bergerak.

quest_level_title-dragons-breath = Napas Naga
quest_level_tip-dragons-breath = Kamu meninggalkan batu. Makan cabai untuk membakarnya.

quest_level_title-the-elder-dragon = Sang Naga Purba
quest_level_tip-the-elder-dragon = Awalnya kamu lebih besar. Serang sebelum dia tumbuh!
