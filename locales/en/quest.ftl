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
quest_map_world = World { $number }
quest_map_skipped = Skipped
# Stands at the end of the path.
quest_map_finished = You finished the quest!

## What a screen reader says of a level on the map. The parts are read side by side.

quest_map_level = { $number }. { $title }
# $names is one name or two.
quest_map_boss = Boss: { $names }
quest_map_not_won = Not won yet
quest_map_locked = Locked

## The bosses. Each says one line as it enters.

boss_label = Boss
boss_taunt-orchard = These apples are all mine!
boss_taunt-castle = Stop! Nobody gets past us.
boss_taunt-temple = Think well. I never sleep.
boss_taunt-marsh = Too ssslow, little dragon!
boss_taunt-sky = Show me what you have learned.

## The dialog at the end of a world, and of the quest.

quest_victory-orchard = The Orchard is yours!
quest_victory-castle = The Castle is yours!
quest_victory-temple = The Temple is yours!
quest_victory-marsh = The Marsh is yours!
quest_victory-sky = The Sky is yours!
quest_finished = You finished the quest!
# $names is one name or two.
quest_beaten = You beat { $names }!
quest_stars_in_world = ★ { $earned } of { $most } in this world
quest_stars_in_all = ★ { $earned } of { $most } in all
quest_next_world = Next world
