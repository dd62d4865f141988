## The dialog at the end of a game.

ending_won = You win!
ending_lost = Game over
ending_practice = Practice sets no record

## Splits: how long the run took to eat so many apples.

ending_splits_label = Your times beside your best
ending_split_apples =
    { $apples ->
        [one] { $apples } apple
       *[other] { $apples } apples
    }
# The split took exactly as long as the best run's.
ending_split_tied = the same

## Its buttons.

ending_leave = Leave
ending_race_best = Race your best

## Something that the player has not tried yet. Each has a label, and a line under it.

ending_try_quest = Try the Quest
ending_try_quest_detail = Win levels and collect stars.
ending_try_daily = Try the daily game
ending_try_daily_detail = One game for everyone, new each day.
ending_try_versus = Try a match
ending_try_versus_detail = Play against a rival or a friend.
ending_try_twists = Try a twist
ending_try_twists_detail =
    { $count ->
        [one] There is { $count } way to change the game.
       *[other] There are { $count } ways to change the game.
    }
# $mode is such as "Arcade".
ending_try_mode = Try { $mode }
ending_try_mode_detail = You have not played this one yet.
ending_try_editor = Draw a level
ending_try_editor_detail = Then send it to a friend.
