## Directions, as they stand within a sentence.

direction_up = up
direction_right = right
direction_down = down
direction_left = left

## The choices that make up a set of rules.

mode_name-classic = Classic
mode_name-arcade = Arcade
mode_name-feast = Feast
mode_name-arena = Arena
mode_name-chase = Chase
mode_name-versus = Versus

maze_name-none = None
maze_name-box = Box
maze_name-tunnel = Tunnel
maze_name-mill = Mill
maze_name-rails = Rails
maze_name-rooms = Rooms

# These stand within a sentence, as in "The box maze needs…".
maze_in_sentence-none = none
maze_in_sentence-box = box
maze_in_sentence-tunnel = tunnel
maze_in_sentence-mill = mill
maze_in_sentence-rails = rails
maze_in_sentence-rooms = rooms

skill_name-easy = Easy
skill_name-normal = Normal
skill_name-hard = Hard

# In a level, this snake is steered by a person rather than by a rival of some skill.
player_person = Human

speed_name-stroll = Stroll
speed_name-slow = Slow
speed_name-normal = Normal
speed_name-fast = Fast
speed_name-blaze = Blaze
speed_name-manual = Step by step

# Any other speed lies beside or between those above. The slowest comes first.
speed_below_stroll = Extra slow
speed_below_slow = Very slow
speed_below_normal = A bit slow
speed_above_normal = A bit fast
speed_above_fast = Very fast
speed_above_blaze = Extra fast

## What wins a level.

goal_apples =
    { $count ->
        [one] Eat { $count } apple
       *[other] Eat { $count } apples
    }
goal_exit =
    { $count ->
        [0] Reach the exit
        [one] Eat { $count } apple, then reach the exit
       *[other] Eat { $count } apples, then reach the exit
    }
goal_steps =
    { $count ->
        [one] Survive { $count } step
       *[other] Survive { $count } steps
    }
goal_rivals = Be the last snake alive

## The kinds of goal, as the editor offers them.

goal_kind_apples = Eat apples
goal_kind_exit = Reach the exit
goal_kind_steps = Survive
goal_kind_rivals = Beat rivals
