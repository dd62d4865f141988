### Why the engine refused something.

## Rules. A $reason is a twist_conflict of twists.ftl.

error_rules_size = The size must be 5 to 64 cells a side.
error_rules_speed = The speed must be 30 to 1000 ms a step.
error_rules_apples = There must be 1 to 10 apples.
error_rules_too_small_for = The { $maze } maze needs a size of at least { $side }x{ $side }.
error_rules_twists = These twists cannot be played: { $reason }
error_rules_seats = A match needs 2 to 4 snakes, and a player for one.
error_rules_manual_for_one = Step by step is for one player.

## Replays

error_replay_too_long = This replay is too long: the limits are 5,000,000 steps and 1 MB of code.
error_replay_stray_character = This replay is damaged: a code holds only A-Z, a-z, 0-9, - and _.
error_replay_damaged = This replay is damaged: its code was cut short or altered.
error_replay_too_new = This replay needs a newer version of the game. Reload to update.
error_replay_impossible = This replay describes a game that the rules do not allow.

## Levels. A $thing is a thing_name of pieces.ftl.

error_level_long_title = A title has at most { $max } characters.
error_level_untidy_title = A title is one line, with no space at either end.
error_level_too_many_apples = A level keeps 0 to 10 apples out.
error_level_wrong_cell_count = The picture does not have the level's size.
error_level_goal_out_of_range = A goal is 1 to 999 apples, an exit after 0 to 99 apples, or 1 to 9999 steps.
error_level_no_start = There is no start.
error_level_too_many_starts = A level has at most four starts.
error_level_first_is_rival = The first snake must be a person's.
error_level_mixed_rivals = Rivals come after the people, and all have the same skill.
error_level_no_rival = The goal is to beat the rivals, but there is only one snake.
error_level_needless_rival = With a second snake, the goal must be to beat the rivals.
error_level_people_at_manual = Step by step is for one person.
error_level_no_room_for_snake = This snake needs bare floor for its head and its body.
error_level_no_room_for_added_snake = A twist starts another snake here, which needs bare floor.
error_level_no_way_to_go = This snake has no way to go.
error_level_no_exit = The goal is to reach the exit, but there is none.
error_level_needless_exit = There is an exit, but the goal is not to reach it.
error_level_too_few_apples = The goal needs more apples than are drawn: { $needed }, not { $drawn }.
error_level_needs_twist = This { $thing } needs the { $twist } twist.
error_level_incompatible = This { $thing } does not go with the twists: { $reason }
error_level_half_gate = This gate lacks its other lane.
error_level_ownerless = This { $thing } has no apple to belong to.
error_level_walled_in = This { $thing } is walled in.

## A level's text. What stands in quotation marks is part of the format, and is never translated.

error_text_position = Line { $line }, column { $column }: { $cause }
error_text_too_long = A level's text is at most 64 KB.
error_text_no_heading = A level begins with “Dragon Snake level 1”.
error_text_too_new = This level needs a newer version of the game.
error_text_unknown_setting = “{ $name }” is no setting. They are { $settings }.
error_text_duplicate_setting = “{ $setting }” is set twice.
error_text_bad_value = “{ $setting }” cannot be “{ $value }”. It accepts { $accepted }.
error_text_no_goal = The level needs a line such as “goal: eat 5”.
error_text_snake_not_drawn = Snake { $letter } is not drawn.
error_text_snake_drawn_twice = Snake { $letter } is drawn twice.
error_text_snake_skipped = There is a snake { $drawn }, but no snake { $missing }.
error_text_snake_without_setting = This snake needs a line such as “{ $letter }: person right 3”.
error_text_unknown_glyph = “{ $glyph }” (U+{ $code }) stands for nothing in a picture.
error_text_no_picture = The level has no picture.
error_text_picture_too_large = A picture is at most { $max } cells a side.
error_text_uneven_row = This row is { $width } wide, and the first is { $expected }.

## Each of these is the $accepted of error_text_bad_value. The word "none" is part of the format.

error_text_accepts_goal = “eat 5”, “exit”, “exit after 5”, “last 300” or “rivals”
error_text_accepts_speed = 30 to 1000 (ms a step), { $speeds }
error_text_accepts_twists = none, or a list from { $twists }
error_text_accepts_apples = 0 to 10
error_text_accepts_seed = a whole number from 0 to { $max }
error_text_accepts_snake = a player ({ $players }), a direction and a length, such as “person right 3”
