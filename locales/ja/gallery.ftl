gallery_your_mix = きみのミックス
gallery_empty_mix = しかけを選んであそぼう。「ミックス」をおすと組み合わせられるよ。
gallery_play_mix = これであそぶ
gallery_share = シェア
gallery_clear = リセット
gallery_surprise = おたのしみ

gallery_new = NEW
gallery_best = ベスト{ $score }
gallery_mix = ミックス
gallery_mix_twist = { $twist }をミックス
