## Totals.

records_games = Games
records_wins = Wins
records_apples = Apples
records_steps = Steps
records_against_rivals = Matches against rivals

## The list of tables.

records_filter = Games to list
records_filter_all = All
records_filter_daily = Daily
records_filter_levels = Levels
records_empty = Play a game, and its record will be here.
records_show_more = Show more

## One table. $time is such as "0:41.3" or "20 steps".

# The label of the shortest time in which so many apples were eaten.
records_best_split =
    { $apples ->
        [one] Best { $apples } apple
       *[other] Best { $apples } apples
    }
records_split =
    { $apples ->
        [one] { $apples } apple in { $time }
       *[other] { $apples } apples in { $time }
    }
records_latest_run = Latest · { $date }
records_replay = Replay
records_race = Race
records_share = Share
records_copy_result = Copy result
records_remove = Remove
records_recent_scores = Recent scores
records_chart = Scores, oldest first: { $scores }

## Backups.

records_backup_advice = Records stay in this browser. Export them to keep them safe, or to move them.
# Shown on iOS only.
records_home_screen_advice = The game on your Home Screen keeps records of its own: export in one, and import in the other.
records_export = Export
records_import = Import
