wardrobe_screen_preview = プレビュー
wardrobe_screen_rules_unchanged = 見た目を変えても、ルールは同じだよ。
wardrobe_screen_theme_colours = 色は今のテーマのままだよ。
wardrobe_screen_locked = 「{ $item }」はまだロック中。
wardrobe_screen_new_items = 新しくゲット：{ $items }
wardrobe_screen_many_new_items = 新しいアイテムが{ $count }こあるよ。

wardrobe_screen_dragons = ドラゴン
wardrobe_screen_foods = 食べ物
wardrobe_screen_worlds = ワールド
wardrobe_screen_by_mode = いつもの
wardrobe_screen_needs_feat = 🔒 { $feat }
wardrobe_screen_new = NEW
