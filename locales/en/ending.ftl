## The dialog at the end of a game.

ending_won = You win!
ending_lost = Game over
ending_new_record = ★ New record!
ending_practice = Practice sets no record
# $streak is the number of days in a row with a daily game.
ending_streak = 🔥 Streak { $streak }

## Splits: how long the run took to eat so many apples.

ending_splits_label = Splits against your best
ending_split_apples =
    { $apples ->
        [one] { $apples } apple
       *[other] { $apples } apples
    }
# The split took exactly as long as the best run's.
ending_split_tied = level

## Its buttons.

ending_leave = Leave
# Goes back to just before the crash, as practice.
ending_try_from_here = Try from here
ending_race_best = Race your best
ending_earned =
    { $others ->
        [0] 🎁 New in the wardrobe: { $item }
       *[other] 🎁 New in the wardrobe: { $item } and { $others } more
    }
