## What is wrong with a link. Names of parameters and their values are never translated.

link_bad_value = The link's { $name } cannot be “{ $value }”. It accepts { $accepts }.
link_quest_has_own_rules = A level of the quest has its own rules, so the link's were left out.
link_daily_has_own_rules = A daily game is the same for everyone, so the link's other rules were left out.
link_seats_need_versus = Players, rivals and skill are only for mode=versus, so they were left out.
link_plain_seats_instead = { $cause } This is one player and one rival instead.
# $mode is the mode as the link spells it.
link_plain_mode_instead = { $cause } This is plain { $mode } instead.

## Each of these is $accepts in link_bad_value.

link_accepts_range = { $least } to { $most }
link_accepts_level = a level from 1 to { $last }
link_accepts_date = a date as YYYY-MM-DD, or today
link_accepts_seed = a whole number from 0 to { $most }
link_accepts_size = COLSxROWS, each 5 to 64
link_accepts_speed = 30 to 1000 (ms a step), { $names }
link_accepts_twists = none, or a list from { $names }
