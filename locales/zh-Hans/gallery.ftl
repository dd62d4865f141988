gallery_your_mix = 你的混搭
gallery_empty_mix = 选一种花样开玩。点“混搭”可以把几种合在一起。
gallery_play_mix = 玩混搭
gallery_share = 分享
gallery_clear = 清空
gallery_surprise = 随机混搭

gallery_new = 新
gallery_best = 最高{ $score }
gallery_mix = 混搭
gallery_mix_twist = 混搭{ $twist }
