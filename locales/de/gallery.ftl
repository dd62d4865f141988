gallery_your_mix = Dein Mix
gallery_empty_mix = Wähle einen Twist und spiel los. Mit „Mix“ kombinierst du mehrere.
gallery_play_mix = Mix spielen
gallery_share = Teilen
gallery_clear = Leeren
gallery_surprise = Zufall

gallery_new = Neu
gallery_best = Rekord { $score }
gallery_mix = Mix
gallery_mix_twist = { $twist } in den Mix
