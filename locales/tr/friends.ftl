friends_name = Adın
friends_name_advice = Bir takma ad yaz, bağlantılarında görünsün.
friends_name_saved = Yeni bağlantılarda gönderen olarak { $name } yazacak.
friends_name_share_again = Yine paylaş, bağlantıda gönderen olarak { $name } yazsın.

friends_ghost = { $name } sana meydan okuyor!

friends_title = Arkadaşlar
friends_how = Arkadaşının günün oyunu bağlantısını aç, puanı burada ilk denemenin yanında görünsün.
friends_older_game = { $game } (eski kurallar)
friends_count = { $count } arkadaş
friends_you = Sen
friends_nameless = Bir arkadaş
friends_unplayable = Bozuk
friends_race = Yarış
friends_remove = Kaldır: { $name }
friends_too_long = Bu oyun arkadaş tablon için çok uzun.

friends_remove_title = Bu puan kaldırılsın mı?
friends_remove_consequence = { $name } bu tablodan çıkar. Geri getirmek için bağlantısını yeniden aç.
friends_remove_confirm = Kaldır
