wardrobe_screen_preview = Önizleme
wardrobe_screen_rules_unchanged = Yeni görünüm kuralları değiştirmez.
wardrobe_screen_theme_colours = Teman kendi renklerini korur.
wardrobe_screen_locked = { $item } kilitli.
wardrobe_screen_new_items = Senin için yeni: { $items }
wardrobe_screen_many_new_items = Senin için { $count } yeni şey var.

wardrobe_screen_dragons = Ejderhalar
wardrobe_screen_foods = Yiyecekler
wardrobe_screen_worlds = Dünyalar
wardrobe_screen_by_mode = Standart
wardrobe_screen_needs_feat = 🔒 { $feat }
wardrobe_screen_new = Yeni
