## A feat is something to do in the game. Each earns one prize for the wardrobe.

feats_title = Feats
feats_done_count = { $done } of { $total } feats done
feats_rule = Each feat wins a prize. Games with hints, Rewind or the autopilot do not count.
feats_score_rule = Scores do not count in levels, with Zen or Gentle, or with Wrap and Fire, Wrap and Magnet, or Harvest and Bonus.
feats_group_start = First steps
feats_group_modes = Modes
feats_group_twists = Twists
feats_group_quest = Quest
feats_group_daily = Daily
feats_group_together = Rivals and friends
feats_progress = { $best } of { $target }
feats_progress_percent = { $best }%
feats_not_yet = Not yet
feats_done = Done!
# A button that leads to a game in which the feat can be done.
feats_play = Play
# $item is a dragon, a food or a world.
feats_prize = Prize: { $item }

## Each feat's short title, by the name of its prize.

feat_title-strawberry = Snack time
feat_title-frost = Growing up
feat_title-storm = Long tail
feat_title-volcano = Big eater
feat_title-gold = Giant
feat_title-melon = Full house
feat_title-neon = Arcade ace
feat_title-doughnut = Big dinner
feat_title-glacier = Arena hero
feat_title-orange = Fly catcher
feat_title-moss = Pathfinder
feat_title-comet = Top speed
feat_title-candy = Explorer
feat_title-cinder = Hot tail
feat_title-tide = Hunter
feat_title-knight = Key keeper
feat_title-newt = Mix it up
feat_title-pear = First stars
feat_title-castle = First boss
feat_title-pumpkin = Star finder
feat_title-star = Starry sky
feat_title-clouds = Quest hero
feat_title-elder = Superstar
feat_title-blossom = First medal
feat_title-grapes = Back again
feat_title-sushi = Every day
feat_title-galaxy = Gold medal
feat_title-phoenix = Never stop
feat_title-dunes = Winner
feat_title-shadow = Champion
feat_title-marsh = Together
feat_title-ink = Home made

## What to do for a feat.

feat_task_score = Score { $count } in a game that you can lose.
feat_task_filled = Fill a whole board with your dragon. A small one will do.
feat_task_arcade = Score { $count } in Arcade.
feat_task_feast = Score { $count } in Feast.
feat_task_arena = Score { $count } in Arena.
feat_task_chase = Score { $count } in Chase.
feat_task_maze = Score { $count } in a maze.
feat_task_blaze = Score { $count } at the speed Blaze.
feat_task_mix = Score { $count } with three twists at once.
feat_task_twists =
    { $count ->
        [one] Try { $count } twist, and eat an apple in it.
       *[other] Try { $count } twists, and eat an apple in each.
    }
feat_task_burnt = Eat a chilli in Fire, then burn through your own tail.
feat_task_creatures =
    { $count ->
        [one] Catch { $count } bonus creature in one game.
       *[other] Catch { $count } bonus creatures in one game.
    }
feat_task_locks =
    { $count ->
        [one] Open { $count } lock in one game.
       *[other] Open { $count } locks in one game.
    }
feat_task_stars =
    { $count ->
        [one] Win { $count } star in the quest.
       *[other] Win { $count } stars in the quest.
    }
feat_task_bosses =
    { $count ->
        [one] Beat the boss at the end of a world.
       *[other] Beat the bosses of all { $count } worlds.
    }
feat_task_any_medal = Win a medal in a daily game.
feat_task_gold_medal = Win gold in a daily game.
feat_task_streak =
    { $count ->
        [one] Play the daily game for a streak of { $count } day.
       *[other] Play the daily game for a streak of { $count } days.
    }
feat_task_rival = Win a match against a rival.
feat_task_hard_rival = Win a match against a hard rival.
feat_task_friend = Play a whole match with a friend.
feat_task_drawn = Win a level that you or a friend drew.

## The prizes in the dialog at the end of a game.

prize_title_dragon = New dragon!
prize_title_food = New food!
prize_title_world = New world!
# Several things were won at once.
prize_title_look = New look!
prize_more =
    { $count ->
        [one] And { $count } more in the wardrobe.
       *[other] And { $count } more in the wardrobe.
    }
prize_wear = Wear it
prize_worn = It is on!
