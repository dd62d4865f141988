wardrobe_screen_preview = Pratinjau
wardrobe_screen_rules_unchanged = Ganti gaya tidak mengubah aturan.
wardrobe_screen_theme_colours = Tema pilihanmu tetap memakai warnanya sendiri.
wardrobe_screen_locked = { $item } masih terkunci.
wardrobe_screen_new_items = Baru untukmu: { $items }
wardrobe_screen_many_new_items = Ada { $count } barang baru untukmu.

wardrobe_screen_dragons = Naga
wardrobe_screen_foods = Makanan
wardrobe_screen_worlds = Dunia
wardrobe_screen_by_mode = Bawaan
wardrobe_screen_needs_feat = 🔒 { $feat }
wardrobe_screen_new = Baru
