wardrobe_screen_preview = Aperçu
wardrobe_screen_rules_unchanged = Un nouveau look ne change jamais les règles.
wardrobe_screen_theme_colours = Ton thème garde ses propres couleurs.
wardrobe_screen_locked = { $item } : à débloquer.
wardrobe_screen_new_items = Nouveau pour toi : { $items }
wardrobe_screen_many_new_items =
    { $count ->
        [one] Tu as { $count } nouveauté.
       *[other] Tu as { $count } nouveautés.
    }

wardrobe_screen_dragons = Dragons
wardrobe_screen_foods = Friandises
wardrobe_screen_worlds = Mondes
wardrobe_screen_by_mode = Par défaut
wardrobe_screen_needs_feat = 🔒 { $feat }
wardrobe_screen_new = Nouveau
