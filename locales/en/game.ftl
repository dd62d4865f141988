## The toolbar.

game_menu = Menu
game_3d = 3D
game_mute = Mute
game_full_screen = Full screen
game_help = Help

## The labels of the numbers over the board.

game_score = Score
# The best score so far. There is room for one short word.
game_top_score = Top
# The final score of the recorded game that is being raced.
game_ghost_score = Ghost
game_steps = Steps

## Labels for screen readers.

# $keys is a row of keys, such as "↑ → ↓ ←".
game_area_label = Snake. Steer with { $keys }.
game_briefing_twists = Twists

## How to start a game, and how to steer during the countdown. $keys is such as "↑ → ↓ ←".

game_start_by_keys = Press { $keys } to start
game_start_by_swipe = Swipe to start
game_start_by_pad = Swipe or tap the arrows to start
game_steer_by_keys = Press { $keys } to steer
game_steer_by_swipe = Swipe to steer
game_steer_by_pad = Swipe or tap the arrows to steer

## The caption under the board. Several of these can stand side by side.

game_paused = Paused
game_practice = Practice
game_another_day = Not today's daily game
game_way_out = The line shows a way out. Steer to try it
game_autopilot_will_win = The autopilot will fill the board. Steer to take over
game_autopilot_trying = The autopilot is doing its best. Steer to take over
game_blocked = Waiting for a safe turn
game_best_so_far = Best score so far
game_stalled = No apple to eat? Press Finish
game_can_finish = Press Finish when you want to stop

## The buttons under the board.

game_start = Start
game_pause = Pause
game_resume = Resume
game_play_again = Play again
game_new = New game
game_today = Today's game
game_finish = Finish
game_rewind = Rewind
game_hints = Hints
game_autopilot = Autopilot
# Takes the steering back from the autopilot.
game_take_over = Take over
game_fast_forward = Fast-forward ×{ $rate }

## The question before a run is abandoned for a new one.

game_restart_title = Start a new game?
game_restart_consequence = This game ends here, with a score of { $score }.
game_restart_consequence_with_key = This game ends here, with a score of { $score }. Press { $key } to go ahead.
game_restart_confirm = Start new game
