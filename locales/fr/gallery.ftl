gallery_your_mix = Ton mix
gallery_empty_mix = Choisis une variante pour y jouer. Appuie sur Mixer pour en réunir plusieurs.
gallery_play_mix = Jouer le mix
gallery_share = Partager
gallery_clear = Vider
gallery_surprise = Surprise !

gallery_new = Nouveau
gallery_best = Record { $score }
gallery_mix = Mixer
gallery_mix_twist = Mixer { $twist }
