quest_map_play = Oyna: { $number }. { $title }
quest_map_skip = Bölümü atla
quest_map_stars = ★ { $earned } / { $most }
quest_map_reward_stars = { $stars } ★
quest_map_next_reward = Sıradaki ödül: { $item }, { $stars } yıldızda
quest_map_world = { $number }. dünya
quest_map_skipped = Atlandı
quest_map_finished = Macerayı bitirdin!

quest_map_level = { $number }. { $title }
quest_map_boss = Patron: { $names }
quest_map_not_won = Henüz geçilmedi
quest_map_locked = Kilitli

boss_label = Patron
boss_taunt-orchard = Bu elmaların hepsi benim!
boss_taunt-castle = Dur! Bizi kimse geçemez.
boss_taunt-temple = İyi düşün. Ben hiç uyumam.
boss_taunt-marsh = Çok yavaşşşsın, küçük ejderha!
boss_taunt-sky = Göster bakalım, neler öğrendin.

quest_victory-orchard = Meyve Bahçesi artık senin!
quest_victory-castle = Kale artık senin!
quest_victory-temple = Tapınak artık senin!
quest_victory-marsh = Bataklık artık senin!
quest_victory-sky = Gökyüzü artık senin!
quest_finished = Macerayı bitirdin!
quest_beaten = { $names } sana yenildi!
quest_stars_in_world = Bu dünyada ★ { $earned } / { $most }
quest_stars_in_all = Toplam ★ { $earned } / { $most }
quest_next_world = Sonraki dünya
