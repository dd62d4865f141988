wardrobe_screen_preview = झलक
wardrobe_screen_rules_unchanged = नए लुक से नियम कभी नहीं बदलते।
wardrobe_screen_theme_colours = आपकी थीम के अपने रंग बने रहेंगे।
wardrobe_screen_locked = “{ $item }” अभी लॉक है।
wardrobe_screen_new_items = आपके लिए नया: { $items }
wardrobe_screen_many_new_items =
    { $count ->
        [one] आपके लिए { $count } नई चीज़ है।
       *[other] आपके लिए { $count } नई चीज़ें हैं।
    }

wardrobe_screen_dragons = ड्रैगन
wardrobe_screen_foods = खाना
wardrobe_screen_worlds = दुनिया
wardrobe_screen_by_mode = डिफ़ॉल्ट
wardrobe_screen_needs_feat = 🔒 { $feat }
wardrobe_screen_new = नया
