## The title of a game.

labels_title_daily = Daily { $date }
labels_title_quest = Quest { $number }
# $id is four hexadecimal digits that tell such levels apart.
labels_title_drawn_level = Drawn level { $id }
labels_title_own_level = Your level
labels_untitled_level = Untitled level

# Joins the names of twists, as in "Wrap + Fire".
labels_twists_joined = { $first } + { $next }
labels_twist_count =
    { $count ->
        [one] { $count } twist
       *[other] { $count } twists
    }

## The details of a game, as in "Classic · 20×20 · Fast · 3 apples · mill maze · wrap".

labels_apples =
    { $count ->
        [one] { $count } apple
       *[other] { $count } apples
    }
# The game has a chosen seed, so its apples come in the same places each time.
labels_chosen_seed = same apples

labels_maze-box = box maze
labels_maze-tunnel = tunnel maze
labels_maze-mill = mill maze
labels_maze-rails = rails maze
labels_maze-rooms = rooms maze

## Who plays, as in "2 players, 1 hard rival".

labels_players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
labels_easy_rivals =
    { $count ->
        [one] { $count } easy rival
       *[other] { $count } easy rivals
    }
labels_normal_rivals =
    { $count ->
        [one] { $count } normal rival
       *[other] { $count } normal rivals
    }
labels_hard_rivals =
    { $count ->
        [one] { $count } hard rival
       *[other] { $count } hard rivals
    }

## Results.

labels_steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
# Such as "0:41.3".
labels_time = { $minutes }:{ $seconds }.{ $tenths }
labels_wins_and_losses = { $wins } won, { $losses } lost

## What keys do.

labels_turn_left = Turn left
labels_turn_right = Turn right
labels_straight_on = Straight on
labels_switch_view = 2D or 3D

## The screens.

labels_back = Back
labels_screen_board = Board
# The menu's title is the name of the game.
labels_screen_menu = Dragon Snake
labels_screen_versus = Versus
labels_screen_twists = Twists
labels_screen_custom = Custom
labels_screen_records = Records
labels_screen_settings = Settings
labels_screen_wardrobe = Wardrobe
labels_screen_calendar = Daily
labels_screen_quest = Quest
labels_screen_editor = Editor
labels_screen_online = Online
labels_screen_levels = My levels

## The rules, wherever they can be changed.

labels_rule_board = Board
labels_rule_columns = Columns
labels_rule_rows = Rows
labels_rule_apples = Apples
labels_rule_speed = Speed
# The milliseconds between two steps.
labels_rule_step_delay = Step delay
labels_rule_maze = Maze
labels_rule_twists = Twists
