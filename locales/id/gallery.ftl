gallery_your_mix = Racikanmu
gallery_empty_mix = Pilih variasi untuk main. Tekan Racik untuk menggabungkan beberapa.
gallery_play_mix = Main racikan
gallery_share = Bagikan
gallery_clear = Kosongkan
gallery_surprise = Kejutan!

gallery_new = Baru
gallery_best = Rekor { $score }
gallery_mix = Racik
gallery_mix_twist = Racik { $twist }
