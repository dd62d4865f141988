quest_map_play = खेलें: { $number }. { $title }
quest_map_skip = यह लेवल छोड़ें
quest_map_stars = ★ { $most } में से { $earned }
quest_map_reward_stars = { $stars } ★
quest_map_next_reward =
    { $stars ->
        [one] अगला इनाम: { $item }, { $stars } सितारे पर
       *[other] अगला इनाम: { $item }, { $stars } सितारों पर
    }
quest_map_world = दुनिया { $number }
quest_map_skipped = छोड़ दिया
quest_map_finished = आपने सफ़र पूरा कर लिया!

quest_map_level = { $number }. { $title }
quest_map_boss = बॉस: { $names }
quest_map_not_won = अभी जीतना बाकी
quest_map_locked = लॉक है

boss_label = बॉस
boss_taunt-orchard = ये सारे सेब मेरे हैं!
boss_taunt-castle = ठहरो! हमसे बचकर कोई नहीं जाता।
boss_taunt-temple = सोच-समझकर चलना। मुझे नींद नहीं आती।
boss_taunt-marsh = इतनी सुस्स्स्ती, नन्हे ड्रैगन!
boss_taunt-sky = दिखाओ, तुमने क्या सीखा है।

quest_victory-orchard = बगीचा अब आपका!
quest_victory-castle = किला अब आपका!
quest_victory-temple = खंडहर अब आपका!
quest_victory-marsh = दलदल पर अब आपका राज!
quest_victory-sky = आसमान अब आपका!
quest_finished = आपने सफ़र पूरा कर लिया!
quest_beaten = आपने { $names } को हरा दिया!
quest_stars_in_world = ★ इस दुनिया में { $most } में से { $earned }
quest_stars_in_all = ★ कुल { $most } में से { $earned }
quest_next_world = अगली दुनिया
