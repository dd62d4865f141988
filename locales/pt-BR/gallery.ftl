gallery_your_mix = Sua mistura
gallery_empty_mix = Escolha uma variação para jogar. Aperte Misturar para juntar várias.
gallery_play_mix = Jogar
gallery_share = Compartilhar
gallery_clear = Limpar
gallery_surprise = Surpresa!

gallery_new = Nova
gallery_best = Recorde { $score }
gallery_mix = Misturar
gallery_mix_twist = Misturar { $twist }
