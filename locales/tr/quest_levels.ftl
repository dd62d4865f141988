quest_chapter_name-orchard = Meyve Bahçesi

quest_level_title-first-bite = İlk Isırık
quest_level_tip-first-bite = Elmaları takip et. Burada duvar seni yalnızca bekletir.

quest_level_title-garden-paths = Bahçe Yolları
quest_level_tip-garden-paths = Artık çarparsan bölüm biter. Etrafı dolaş, ortada bitir.

quest_level_title-over-the-edge = Kenardan Öteye
quest_level_tip-over-the-edge = Sonraki tarlaya geçmek için bir kenardan çık.

quest_level_title-prize-pumpkin = Şampiyon Kabak
quest_level_tip-prize-pumpkin = Burada yıldızları puan kazandırır. İri elmalar beş puan.

quest_level_title-butterflies = Kelebekler
quest_level_tip-butterflies = Elmanın olduğu yere değil, olacağı yere git.

quest_level_title-windfall = Elma Yağmuru
quest_level_tip-windfall = Çabuk büyüyeceksin, dönmek için kendine yer bırak.

quest_level_title-join-the-dots = Noktaları Birleştir
quest_level_tip-join-the-dots = Bu sayıya varmadan sonrakini bul.

quest_level_title-the-grass-snake = Çayır Yılanı
quest_level_tip-the-grass-snake = Ondan uzun dayan. Ya da onu boyca geçip kafa kafaya çarpış.

quest_chapter_name-castle = Kale

quest_level_title-lock-and-key = Kilit ve Anahtar
quest_level_tip-lock-and-key = Önce anahtarı al. Kilit duvar gibidir.

quest_level_title-shield-wall = Kalkan Duvarı
quest_level_tip-shield-wall = Her elmanın bir yanı açık.

quest_level_title-secret-passages = Gizli Tüneller
quest_level_tip-secret-passages = Girmeden önce nereden çıkacağına bak.

quest_level_title-falling-masonry = Dikkat, Taş Düşebilir
quest_level_tip-falling-masonry = Çabuk ol! Tavan çöküyor.

quest_level_title-a-mouse-in-the-pantry = Kilerde Fare Var
quest_level_tip-a-mouse-in-the-pantry = Her beş elmada bir fare gelir. Yakala!

quest_level_title-the-dungeon = Zindan
quest_level_tip-the-dungeon = Elmalar parlar. Aradaki kapıları aklında tut.

quest_level_title-siege = Kuşatma
quest_level_tip-siege = Bu duvarı yalnızca ateş yıkar. Acı biberi duvarın yakınında ye.

quest_level_title-two-knights = İki Şövalye
quest_level_tip-two-knights = Bırak dövüşsünler, sen karnını doyur.

quest_chapter_name-temple = Tapınak

quest_level_title-heads-and-tails = Baş mı Kuyruk mu?
quest_level_tip-heads-and-tails = Her elmada başınla kuyruğun yer değiştirir. Çıkmazdan böyle kurtulursun.

quest_level_title-offerings = Adaklar
quest_level_tip-offerings = Her sandığın arkasına geç ve onu bir işarete it.

quest_level_title-one-way-streets = Tek Yön
quest_level_tip-one-way-streets = Üstlerine basmadan önce okların nereye gittiğine bak.

quest_level_title-sluices = Su Kapıları
quest_level_tip-sluices = Geçit seni bir adım yana kaydırır.

quest_level_title-small-loops-first = Önce Küçük Halkalar
quest_level_tip-small-loops-first = Henüz kısayken küçük halkaları bitir.

quest_level_title-one-stroke = Tek Çizgide
quest_level_tip-one-stroke = Kuyruğun yalnızca köprüden geçerken ilerler.

quest_level_title-the-stone-garden = Taş Bahçesi
quest_level_tip-the-stone-garden = Her elma, gövdenin olduğu yerde taş bırakır.

quest_level_title-the-guardian = Muhafız
quest_level_tip-the-guardian = Yalnızca sen kıpırdayınca kıpırdar. Büyü, sonra onu köşeye sıkıştır.

quest_chapter_name-marsh = Bataklık

quest_level_title-lodestone = Mıknatıs Taşı
quest_level_tip-lodestone = Elmalar sana gelir ama bloklardan geçemez.

quest_level_title-toadstools = Zehirli Mantarlar
quest_level_tip-toadstools = Kırmızıları ye. Ötekilerden uzak dur.

quest_level_title-loose-weave = Seyrek Örgü
quest_level_tip-loose-weave = Yer kalmayınca gövdendeki bir boşluktan geç.

quest_level_title-minefield = Mayın Tarlası
quest_level_tip-minefield = Mayının yanından dümdüz geç. Yanında sakın geri dönme.

quest_level_title-brambles = Dikenli Çalılar
quest_level_tip-brambles = Dikenlerin var! Gövdenin hemen yanından gitme.

quest_level_title-will-o-the-wisp = Bataklık Perisi
quest_level_tip-will-o-the-wisp = Soluk duvarlardan geç. Her elmada soluk duvarlar değişir.

quest_level_title-still-water = Durgun Su
quest_level_tip-still-water = İkisi yaklaşana kadar tek bir yılanı izle.

quest_level_title-the-marsh-viper = Bataklık Engereği
quest_level_tip-the-marsh-viper = Her beş elmada ikiniz de hızlanırsınız.

quest_chapter_name-sky = Gökyüzü

quest_level_title-above-the-clouds = Bulutların Üstünde
quest_level_tip-above-the-clouds = Hiçbir şey sana zarar veremez. Dosdoğru git.

quest_level_title-swallows = Kırlangıçlar
quest_level_tip-swallows = Kuşlar kenardan geçemez ama sen geçebilirsin.

quest_level_title-star-keys = Yıldız Anahtarları
quest_level_tip-star-keys = Anahtar karanlıkta parlar. Ay’a çarpma.

quest_level_title-island-hopping = Adadan Adaya
quest_level_tip-island-hopping = Her sayı bir çift portal. Yakın olanı seç.

quest_level_title-trade-winds = Rüzgâr Nereye Eserse
quest_level_tip-trade-winds = Her dönüş bir ok bırakır. Ok seni bir kez döndürür.

quest_level_title-hailstorm = Dolu Fırtınası
quest_level_tip-hailstorm = Elmalar dört bir yandan geliyor. Kendine yer bırak.

quest_level_title-dragons-breath = Ejderha Nefesi
quest_level_tip-dragons-breath = Arkanda taş bırakırsın. Yakıp geçmek için acı biber ye.

quest_level_title-the-elder-dragon = Kadim Ejderha
quest_level_tip-the-elder-dragon = Başta sen daha büyüksün. O büyümeden saldır!
