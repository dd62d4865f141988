## The preview.

wardrobe_screen_preview = Preview
wardrobe_screen_rules_unchanged = A new look never changes the rules.
wardrobe_screen_theme_colours = Your theme keeps its own colours.
wardrobe_screen_locked = { $item } is locked.
# $items is such as "Frost, Strawberry".
wardrobe_screen_new_items = New for you: { $items }
wardrobe_screen_many_new_items =
    { $count ->
        [one] { $count } thing is new for you.
       *[other] { $count } things are new for you.
    }

## The items.

wardrobe_screen_dragons = Dragons
wardrobe_screen_foods = Foods
wardrobe_screen_worlds = Worlds
# Each mode keeps its own dragon or food.
wardrobe_screen_by_mode = Default
# $feat is the title of the feat that earns the item.
wardrobe_screen_needs_feat = 🔒 { $feat }
# A small mark on an item, and on the button that opens the wardrobe.
wardrobe_screen_new = New
