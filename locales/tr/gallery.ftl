gallery_your_mix = Karışımın
gallery_empty_mix = Oynamak için bir çeşni seç. Birkaçını karıştırmak için “Kat”a bas.
gallery_play_mix = Karışımı oyna
gallery_share = Paylaş
gallery_clear = Temizle
gallery_surprise = Şaşırt beni

gallery_new = Yeni
gallery_best = Rekor { $score }
gallery_mix = Kat
gallery_mix_twist = Kat: { $twist }
