## Playing a match.

# The first paragraph of Help.
match_aim = The last snake left wins the round. Win 3 rounds!
match_skip_round = Skip to next round

## The labels of a snake's two numbers over the board.

match_rounds_won = Rounds won
match_length = Length

## A player's keys steer somebody else. $keys is such as "W A S D".

match_missing_keys = Player { $number } needs other keys.
match_use_free_keys = Give Player { $number } { $keys }
match_reset_keys = Reset all keys

## The caption under the board.

match_ready = Steer or press Start
match_deserted = Paused, because nobody is steering
match_steer_for_next_round = Steer for the next round
match_autopilot = The autopilot is playing. Steer to take over
# $round is such as "Round 2 · first to 3".
match_replay_caption = Replay · { $round } · step { $step } of { $steps }

## Where on a touch screen a player swipes, in small print under their name.

match_side-anywhere = swipe to steer
match_side-left = left side
match_side-right = right side
match_side-top = top end
match_side-bottom = bottom end
match_side-top_left = top left
match_side-top_right = top right
match_side-bottom_left = bottom left
match_side-bottom_right = bottom right

## The other ways to steer a seat, under its keys. $gamepad is a number from 1.

match_devices_only_player = Or { $keys }, any gamepad, or a swipe anywhere
match_devices = Or gamepad { $gamepad }, or a swipe on your side of the screen

## The question before a match is abandoned for a new one.

match_restart_title = Start a new match?
match_restart_consequence = This match will end.
match_restart_is_loss = This match will end, and count as lost.
match_restart_confirm = Start new match

## The dialog at the end. $record is such as "3 won, 1 lost".

match_record =
    { $skill ->
        [easy] Against easy rivals: { $record }
       *[normal] Against normal rivals: { $record }
        [hard] Against hard rivals: { $record }
    }
match_watch_replay = Watch replay
match_change_players = Change players
