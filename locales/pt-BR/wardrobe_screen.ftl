wardrobe_screen_preview = Prévia
wardrobe_screen_rules_unchanged = Um visual novo nunca muda as regras.
wardrobe_screen_theme_colours = Seu tema mantém as próprias cores.
wardrobe_screen_locked = { $item }: falta desbloquear.
wardrobe_screen_new_items = Novidades para você: { $items }
wardrobe_screen_many_new_items =
    { $count ->
        [one] Tem { $count } novidade para você.
       *[other] Tem { $count } novidades para você.
    }

wardrobe_screen_dragons = Dragões
wardrobe_screen_foods = Comidas
wardrobe_screen_worlds = Mundos
wardrobe_screen_by_mode = Padrão
wardrobe_screen_needs_feat = 🔒 { $feat }
wardrobe_screen_new = Novo
