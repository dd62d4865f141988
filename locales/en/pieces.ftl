### What is on the board. The pieces that a twist brings are in twists.ftl.
###
### piece_name        names a piece within a sentence.
### piece_title       names it at the start of a sentence.
### piece_crash       says that the game ended on it.
### ornament_status   says what state the snake is in.
### event_message     says what has just happened. Those that end in "!" are also banners.

## Every game

piece_title_apple = Apple
piece_name-wall = wall
piece_crash-wall = You hit the wall.
piece_name-body = body
piece_crash-body = You ran into yourself.
piece_name-head = head
piece_crash-head = You bumped heads with a rival.
piece_name-block = block
piece_crash-block = You hit a block.
event_message-relocated = Something was out of reach, so it has moved.

## Levels

piece_name-exit = exit
piece_title-exit = Exit
piece_name-shut_exit = shut exit
piece_title-shut_exit = Shut exit
event_message-exit_opened = The exit is open!
gauge_label-goal_apples = To eat
gauge_label-goal_steps = Steps left

## Matches

piece_name-closed_edge = wall
piece_crash-closed_edge = The wall closed in on you.
piece_name-closing_edge = closing edge
piece_title-closing_edge = Closing edge
event_message-edges_closing = The walls close in!
event_message-edge_closed = The wall has moved in.
gauge_label-closing_edges = Edges close in

## What can be drawn in a level: a name within a sentence, and a title for a button.

thing_name-block = block
thing_title-block = Block
thing_name-stone = stone
thing_title-stone = Stone
thing_name-faint_block = pale block
thing_title-faint_block = Pale block
thing_name-exit = exit
thing_title-exit = Exit
thing_name-arrow = arrow
thing_title-arrow = Arrow
thing_name-bridge = bridge
thing_title-bridge = Bridge
thing_name-gate = gate
thing_title-gate = Gate
thing_name-crate_target = mark
thing_title-crate_target = Mark
thing_name-key = key
thing_title-key = Key
thing_name-mine = mine
thing_title-mine = Mine
thing_name-bad_apple = bad apple
thing_title-bad_apple = Bad apple
thing_name-apple = apple
thing_title-apple = Apple
thing_name-shielded_apple = shielded apple
thing_title-shielded_apple = Shielded apple

## These tell apart the things that share a name. $name is a name or a title from above.

thing_pointing = { $name } { $direction }
thing_lane_vertical = { $name } up and down
thing_lane_horizontal = { $name } across
thing_open_on = { $name }, open { $direction }
thing_numbered = { $name } { $number }
