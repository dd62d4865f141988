gallery_your_mix = Tu mezcla
gallery_empty_mix = Elige una variante para jugarla. Pulsa Mezclar para juntar varias.
gallery_play_mix = Jugar
gallery_share = Compartir
gallery_clear = Vaciar
gallery_surprise = ¡Sorpresa!

gallery_new = Nueva
gallery_best = Récord { $score }
gallery_mix = Mezclar
gallery_mix_twist = Mezclar { $twist }
