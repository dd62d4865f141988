## Playing a level. $goal is such as "Eat 5 apples".

level_numbered_title = { $number }. { $title }
# The first paragraph of Help.
level_aim = { $goal }.

## The card beside the board.

level_card_label = Level
# Leads the tip on the card of a level with a boss. $names is one name or two.
level_boss = Boss: { $names }.
# Leads a line on the card of a puzzle.
level_turn_based = Step by step
level_turn_based_detail = Nothing moves until you do.
# Each target follows the stars that it earns, such as "★★☆".
level_target_steps =
    { $steps ->
        [one] within { $steps } step
       *[other] within { $steps } steps
    }
level_target_score = with a score of { $score }
# The recorded run to beat, which its result follows.
level_ghost = Ghost
level_ghost_result =
    { $steps ->
        [one] { $steps } step, score { $score }
       *[other] { $steps } steps, score { $score }
    }

## Buttons.

level_undo = Undo
level_start_over = Start over
level_map = Map
level_watch_ghost = Watch the ghost
level_edit = Edit
level_edit_copy = Edit a copy
# Leads on from a level that has been won.
level_go_on = Go on
level_next = Next level
level_skip = Skip this level

## The slower speed, for a player who keeps failing a level.

level_slow_offer = Too fast? Play it slower, for one star.
level_go_slow = Play slower
level_go_full_speed = Full speed
# Follows "★☆☆" on the card, in the place of the targets.
level_target_slow = at this slower speed
level_slow_win = For more stars, win at full speed.

## The dialog at the end. $stars is such as "★★☆".

level_totals =
    { $steps ->
        [one] { $steps } step, score { $score }.
       *[other] { $steps } steps, score { $score }.
    }
level_steps_taken =
    { $steps ->
        [one] { $steps } step.
       *[other] { $steps } steps.
    }
level_stars_earned = { $count } of { $total } stars
level_next_star_steps =
    { $steps ->
        [one] For { $stars }, win within { $steps } step.
       *[other] For { $stars }, win within { $steps } steps.
    }
level_next_star_score = For { $stars }, win with a score of { $score }.
level_all_stars = You have every star of this level.
level_practice = Practice earns no star and no link.
level_ready_to_share = Your level is ready to share.
level_missed_goal = The goal: { $goal }.
