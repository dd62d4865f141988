ending_won = Kazandın!
ending_lost = Oyun bitti
ending_practice = Antrenmanda rekor sayılmaz

ending_splits_label = Sürelerin ve en iyi sürelerin
ending_split_apples = { $apples } elma
ending_split_tied = aynı

ending_leave = Çık
ending_race_best = Rekorunla yarış

ending_try_quest = Maceraya atıl
ending_try_quest_detail = Bölümleri geç, yıldızları topla.
ending_try_daily = Günün oyununu dene
ending_try_daily_detail = Herkese aynı oyun, her gün yenisi.
ending_try_versus = Bir maç yap
ending_try_versus_detail = Bir rakibe ya da arkadaşına karşı oyna.
ending_try_twists = Bir çeşni dene
ending_try_twists_detail = Oyunu değiştirmenin { $count } yolu var.
ending_try_mode = { $mode } modunu dene
ending_try_mode_detail = Bunu henüz oynamadın.
ending_try_editor = Bir bölüm çiz
ending_try_editor_detail = Sonra arkadaşına gönder.
