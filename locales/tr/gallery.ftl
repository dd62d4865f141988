gallery_your_mix = Karışımın
gallery_empty_mix = Bir çeşni seç ve oyna. Birkaçını karıştırmak için “Ekle”ye bas.
gallery_play_mix = Karışımı oyna
gallery_share = Paylaş
gallery_clear = Temizle
gallery_surprise = Şaşırt beni

gallery_new = Yeni
gallery_best = Rekor { $score }
gallery_mix = Ekle
gallery_mix_twist = Ekle: { $twist }
