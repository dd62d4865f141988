## The quest's map.

quest_map_play = Play { $number }. { $title }
quest_map_skip = Skip this level
quest_map_stars = ★ { $earned } of { $most }
# Stands beside the picture of the next prize.
quest_map_reward_stars = { $stars } ★
# Says the same to a screen reader. $item is a dragon, a food or a world.
quest_map_next_reward =
    { $stars ->
        [one] Next prize: { $item }, at { $stars } star
       *[other] Next prize: { $item }, at { $stars } stars
    }
quest_map_level = { $number }. { $title }
quest_map_skipped = Skipped
quest_map_locked = Locked
