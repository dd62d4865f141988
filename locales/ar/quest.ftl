quest_map_play = لعب: { $number }. { $title }
quest_map_skip = تخطّي المرحلة
quest_map_stars = ★ { $earned } من { $most }
quest_map_reward_stars = { $stars } ★
quest_map_next_reward =
    { $stars ->
        [zero] الجائزة التالية: { $item }، عند { $stars } نجمة
        [one] الجائزة التالية: { $item }، عند نجمة واحدة
        [two] الجائزة التالية: { $item }، عند نجمتين
        [few] الجائزة التالية: { $item }، عند { $stars } نجوم
        [many] الجائزة التالية: { $item }، عند { $stars } نجمة
       *[other] الجائزة التالية: { $item }، عند { $stars } نجمة
    }
quest_map_world = العالم { $number }
quest_map_skipped = تخطّيتها
quest_map_finished = أكملت المغامرة!

quest_map_level = { $number }. { $title }
quest_map_boss = الزعيم: { $names }
quest_map_not_won = لا فوز بعد
quest_map_locked = مقفلة

boss_label = الزعيم
boss_taunt-orchard = هذا التفاح كله لي!
boss_taunt-castle = ممنوع المرور! لا أحد يفلت منا.
boss_taunt-temple = حذارِ من العجلة. أنا لا أنام.
boss_taunt-marsh = سسسلحفاة أنت أم تنين صغير؟
boss_taunt-sky = لنرَ ماذا تعلّمت.

quest_victory-orchard = صار البستان لك!
quest_victory-castle = صارت القلعة لك!
quest_victory-temple = صار المعبد لك!
quest_victory-marsh = صار المستنقع لك!
quest_victory-sky = صارت السماء لك!
quest_finished = أكملت المغامرة!
quest_beaten = فزت على { $names }!
quest_stars_in_world = ★ { $earned } من { $most } في هذا العالم
quest_stars_in_all = ★ { $earned } من { $most } في المجموع
quest_next_world = العالم التالي
