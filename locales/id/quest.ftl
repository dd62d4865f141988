quest_map_play = Main: { $number }. { $title }
quest_map_skip = Lewati level ini
quest_map_stars = ★ { $earned }/{ $most }
quest_map_reward_stars = { $stars } ★
quest_map_next_reward = Hadiah berikutnya: { $item }, butuh { $stars } bintang
quest_map_world = Dunia { $number }
quest_map_skipped = Dilewati
quest_map_finished = Kamu menamatkan Jelajah!

quest_map_level = { $number }. { $title }
quest_map_boss = Bos: { $names }
quest_map_not_won = Belum menang
quest_map_locked = Terkunci

boss_label = Bos
boss_taunt-orchard = Semua apel ini punyaku!
boss_taunt-castle = Berhenti! Tak ada yang boleh lewat.
boss_taunt-temple = Pikir baik-baik. Aku tak pernah tidur.
boss_taunt-marsh = Sssungguh lambat, naga kecil!
boss_taunt-sky = Tunjukkan hasil belajarmu.

quest_victory-orchard = Kebun Apel jadi milikmu!
quest_victory-castle = Kastel jadi milikmu!
quest_victory-temple = Candi jadi milikmu!
quest_victory-marsh = Rawa jadi milikmu!
quest_victory-sky = Langit jadi milikmu!
quest_finished = Kamu menamatkan Jelajah!
quest_beaten = Kamu mengalahkan { $names }!
quest_stars_in_world = ★ { $earned } dari { $most } di dunia ini
quest_stars_in_all = Total ★ { $earned } dari { $most }
quest_next_world = Dunia berikutnya
