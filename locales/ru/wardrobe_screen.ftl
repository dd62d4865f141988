wardrobe_screen_preview = Примерка
wardrobe_screen_rules_unchanged = Новый образ не меняет правил.
wardrobe_screen_theme_colours = У твоей темы останутся свои цвета.
wardrobe_screen_locked = { $item } — пока под замком.
wardrobe_screen_new_items = Твои обновки: { $items }
wardrobe_screen_many_new_items =
    { $count ->
        [one] У тебя { $count } обновка.
        [few] У тебя { $count } обновки.
       *[many] У тебя { $count } обновок.
    }

wardrobe_screen_dragons = Драконы
wardrobe_screen_foods = Еда
wardrobe_screen_worlds = Миры
wardrobe_screen_by_mode = Стандарт
wardrobe_screen_needs_feat = 🔒 { $feat }
wardrobe_screen_new = Новое
