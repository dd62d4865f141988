wardrobe_screen_preview = 预览
wardrobe_screen_rules_unchanged = 换装扮不会改变规则。
wardrobe_screen_theme_colours = 你的主题会保留自己的颜色。
wardrobe_screen_locked = “{ $item }”还没解锁。
wardrobe_screen_new_items = 新获得：{ $items }
wardrobe_screen_many_new_items = 你有{ $count }件新东西。

wardrobe_screen_dragons = 龙
wardrobe_screen_foods = 食物
wardrobe_screen_worlds = 世界
wardrobe_screen_by_mode = 默认
wardrobe_screen_needs_feat = 🔒 { $feat }
wardrobe_screen_new = 新
