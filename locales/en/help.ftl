## The Help dialog.

help_title = How to play
help_close = Close
help_aim = Eat apples to grow.
help_steering = Steering
help_other_keys = Other keys
help_gamepad_buttons = On a gamepad, Start pauses and B opens the menu.
help_practice = After a hint, a rewind or the autopilot, the game is practice. It sets no record.
help_camera = To move the camera, drag and scroll, or use the Camera button.

## Tips under the aim. A game has only those that suit its rules.

help_danger_walls = Do not hit a wall, a block or yourself.
help_danger_self = Do not hit a block or yourself.
help_danger_trap = Do not get stuck with no way out.
help_danger_snakes = Do not crash into anything.
help_no_danger = You cannot crash.
help_fill_to_win = Fill the board to win.
help_bigger_wins = When heads meet, the bigger snake wins. Eat apples to grow!
help_edges_close = In a long round, the walls close in.
help_finish = Press Finish when you want to stop.
help_step_by_step = Nothing moves until you do.

## Under the pictures of the controls.

help_keys = Keys
help_two_keys = Turn left or right
help_gamepad = Gamepad
help_own_gamepad = Gamepad { $number }
help_swipe-anywhere = Swipe or tap
help_swipe-left = Swipe on the left
help_swipe-right = Swipe on the right
help_swipe-top = Swipe at the top
help_swipe-bottom = Swipe at the bottom
help_swipe-top_left = Swipe top left
help_swipe-top_right = Swipe top right
help_swipe-bottom_left = Swipe bottom left
help_swipe-bottom_right = Swipe bottom right
# What a screen reader says for one key of a picture, such as "Up: W".
help_key_for = { $action }: { $key }

## What other keys do.

help_undo = Undo
help_step_back = Step back
help_step_forward = Step on
help_faster = Faster
