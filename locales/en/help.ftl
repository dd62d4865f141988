## The Help dialog.

help_title = How to play
help_close = Close
help_aim = Eat apples to grow, and keep clear of walls, blocks and yourself. Fill the board to win.
help_rules = Rules
help_controls = Controls
help_practice = After a hint, a rewind or the autopilot, a run is practice and sets no record.

## The controls besides the keys, each with how it is used.

help_touch = Touch
help_touch_how = Swipe to steer, or tap to one side of the head.
help_gamepad = Gamepad
help_gamepad_how = D-pad or left stick to steer, Start to pause, B for the menu.
help_camera = 3D camera
help_camera_how = Drag and scroll, or use two fingers.
help_replay = Replay
help_replay_how = Left and right step, up changes the speed.
