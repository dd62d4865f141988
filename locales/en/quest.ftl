## The quest's map.

quest_map_play = Play { $number }. { $title }
quest_map_skip = Skip this level
quest_map_stars = ★ { $earned } of { $most }
# $item is a dragon, a food or a world.
quest_map_next_reward = { $item } joins the wardrobe at { $stars }
quest_map_level = { $number }. { $title }
quest_map_skipped = Skipped
quest_map_locked = Locked
