wardrobe_screen_preview = Vista previa
wardrobe_screen_rules_unchanged = Un nuevo estilo nunca cambia las reglas.
wardrobe_screen_theme_colours = Tu tema conserva sus colores.
wardrobe_screen_locked = { $item }: aún sin desbloquear.
wardrobe_screen_new_items = Novedades para ti: { $items }
wardrobe_screen_many_new_items =
    { $count ->
        [one] Tienes { $count } cosa nueva.
       *[other] Tienes { $count } cosas nuevas.
    }

wardrobe_screen_dragons = Dragones
wardrobe_screen_foods = Comidas
wardrobe_screen_worlds = Mundos
wardrobe_screen_by_mode = Estándar
wardrobe_screen_needs_feat = 🔒 { $feat }
wardrobe_screen_new = Nuevo
