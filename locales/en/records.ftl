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

## A match. $most is the rounds that its leader won, and $next those of the next best.

records_match_rounds = { $most }–{ $next }
records_match_tied = It is tied, { $most } to { $most }.
records_match_you_lead = You lead { $most } to { $next }.
records_match_leads = { $name } leads { $most } to { $next }.
records_match_you_won = You won { $most } to { $next }.
records_match_won = { $name } won { $most } to { $next }.
records_match_stopped_tied = Stopped at a tie, { $most } to { $most }.
records_match_you_led = Stopped while you led { $most } to { $next }.
records_match_led = Stopped while { $name } led { $most } to { $next }.
# A level for several snakes has one round.
records_level_you_won = You won.
records_level_won = { $name } won.
# Takes the place of the result where the replay is no longer kept.
records_match_first_seat =
    { $count ->
        [one] The first player won { $count } round.
       *[other] The first player won { $count } rounds.
    }
records_matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }

## Backups.

records_backup_advice = Records stay in this browser. Export them to keep them safe, or to move them.
# Shown on iOS only.
records_home_screen_advice = The game on your Home Screen keeps records of its own: export in one, and import in the other.
records_export = Export
records_import = Import
