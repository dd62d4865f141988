gallery_your_mix = خلطتك
gallery_empty_mix = ضغطة على أي حيلة تبدأ اللعب. وزر «خلط» يجمع عدة حيل.
gallery_play_mix = لعب الخلطة
gallery_share = مشاركة
gallery_clear = مسح
gallery_surprise = مفاجأة!

gallery_new = جديدة
gallery_best = الأفضل { $score }
gallery_mix = خلط
gallery_mix_twist = خلط: { $twist }
