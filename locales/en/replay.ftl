## Watching a replay.

replay_caption = Replay · final score { $score } · step { $step } of { $steps }
# The label of the slider that moves through the replay.
replay_step = Step
replay_step_back = Step back
replay_step_forward = Step forward
replay_speed = Speed ×{ $rate }
replay_watch_again = Watch again
replay_close = Close replay
# Starts a game against the replay's ghost.
replay_race = Race

## A replay that came by a link.

replay_challenge_label = Challenge
replay_challenge_by = { $name } challenges you!
replay_challenge_nameless = A friend challenges you!
replay_challenge_own = This is your own game.
# A label, with the number after it.
replay_score_to_beat = Score to beat
replay_watch = Watch

## The dialog while a long recording is checked.

replay_progress_title = Opening a long game
replay_progress_label = Steps checked
replay_progress_percent = { $percent }%
