## The preview.

wardrobe_screen_preview = Preview
wardrobe_screen_rules_unchanged = A new look never changes the rules.
wardrobe_screen_theme_colours = Your theme keeps its own colours.
wardrobe_screen_locked_by_score = { $item } is locked. Score { $score } in any game to earn it.
wardrobe_screen_locked_by_streak =
    { $days ->
        [one] { $item } is locked. Play the daily game { $days } day in a row to earn it.
       *[other] { $item } is locked. Play the daily game { $days } days in a row to earn it.
    }
wardrobe_screen_locked_by_stars =
    { $stars ->
        [one] { $item } is locked. Win { $stars } star in the quest to earn it.
       *[other] { $item } is locked. Win { $stars } stars in the quest to earn it.
    }

## The items.

wardrobe_screen_dragons = Dragons
wardrobe_screen_foods = Foods
wardrobe_screen_worlds = Worlds
# Each mode keeps its own dragon or food.
wardrobe_screen_by_mode = Default
wardrobe_screen_needs_score = 🔒 Score { $score }
wardrobe_screen_needs_streak = 🔒 Streak { $days }
wardrobe_screen_needs_stars =
    { $stars ->
        [one] 🔒 { $stars } star
       *[other] 🔒 { $stars } stars
    }
