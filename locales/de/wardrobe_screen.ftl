wardrobe_screen_preview = Vorschau
wardrobe_screen_rules_unchanged = Ein neuer Look ändert nie die Regeln.
wardrobe_screen_theme_colours = Dein Design behält seine Farben.
wardrobe_screen_locked = „{ $item }“ ist noch gesperrt.
wardrobe_screen_new_items = Neu für dich: { $items }
wardrobe_screen_many_new_items =
    { $count ->
        [one] { $count } Sache ist neu für dich.
       *[other] { $count } Sachen sind neu für dich.
    }

wardrobe_screen_dragons = Drachen
wardrobe_screen_foods = Futter
wardrobe_screen_worlds = Welten
wardrobe_screen_by_mode = Standard
wardrobe_screen_needs_feat = 🔒 { $feat }
wardrobe_screen_new = Neu
