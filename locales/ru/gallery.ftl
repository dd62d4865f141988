gallery_your_mix = Твой микс
gallery_empty_mix = Выбери фишку и играй. Нажми «В микс», чтобы смешать несколько.
gallery_play_mix = Играть
gallery_share = Поделиться
gallery_clear = Сброс
gallery_surprise = Удиви меня

gallery_new = Новое
gallery_best = Рекорд { $score }
gallery_mix = В микс
gallery_mix_twist = В микс: { $twist }
