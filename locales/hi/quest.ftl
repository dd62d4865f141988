quest_map_play = खेलें: { $number }. { $title }
quest_map_skip = स्किप करें
quest_map_stars = ★ { $earned }/{ $most }
quest_map_reward_stars = { $stars } ★
quest_map_next_reward =
    { $stars ->
        [one] अगला इनाम: { $item }, { $stars } सितारे पर
       *[other] अगला इनाम: { $item }, { $stars } सितारों पर
    }
quest_map_world = दुनिया { $number }
quest_map_skipped = स्किप किया
quest_map_finished = आपने सफ़र पूरा कर लिया!

quest_map_level = { $number }. { $title }
quest_map_boss = बॉस: { $names }
quest_map_not_won = अभी जीतना बाकी
quest_map_locked = लॉक है

boss_label = बॉस
boss_taunt-orchard = ये सारे सेब मेरे हैं!
boss_taunt-castle = ठहरो! आगे जाना मना है।
boss_taunt-temple = सोचकर चलना। मैं कभी नहीं सोता।
boss_taunt-marsh = इतनी सुस्स्स्ती, नन्हे ड्रैगन!
boss_taunt-sky = दिखाओ, तुमने क्या सीखा है।

quest_victory-orchard = बगीचा अब आपका!
quest_victory-castle = किला अब आपका!
quest_victory-temple = खंडहर अब आपका!
quest_victory-marsh = दलदल पर अब आपका राज!
quest_victory-sky = आसमान अब आपका!
quest_finished = आपने सफ़र पूरा कर लिया!
quest_beaten = आपने { $names } को हरा दिया!
quest_stars_in_world = इस दुनिया में ★ { $earned }/{ $most }
quest_stars_in_all = कुल ★ { $earned }/{ $most }
quest_next_world = अगली दुनिया
