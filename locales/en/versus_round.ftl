## Playing a match.

# The first paragraph of Help.
match_aim = Be the last snake alive to take a round, and take three to win. Where heads meet, the longer snake lives, so eat to grow. After a minute the edges close in.

## The caption under the board.

match_ready = Steer or press Start
match_steer_for_next_round = Steer for the next round
match_autopilot = The autopilot is playing. Steer to take over
# $round is such as "Round 2 · first to 3".
match_replay_caption = Replay · { $round } · step { $step } of { $steps }

## A rival's skill, in small print under its name.

match_tag_skill =
    { $skill ->
        [easy] easy
       *[normal] normal
        [hard] hard
    }

## Where on a touch screen a player swipes, in small print under their name.

match_swipe_anywhere = swipe to steer
match_swipe_left = left side
match_swipe_right = right side
match_swipe_top = top side
match_swipe_top_left = top left side
match_swipe_top_right = top right side
match_swipe_bottom_left = bottom left side
match_swipe_bottom_right = bottom right side

## The other ways to steer a seat, under its keys. $gamepad is a number from 1.

match_devices_only_player = Or { $keys }, any gamepad, or a swipe anywhere
match_devices_left = Or gamepad { $gamepad }, or a swipe at the left
match_devices_right = Or gamepad { $gamepad }, or a swipe at the right
match_devices_top = Or gamepad { $gamepad }, or a swipe at the top
match_devices_top_left = Or gamepad { $gamepad }, or a swipe at the top left
match_devices_top_right = Or gamepad { $gamepad }, or a swipe at the top right
match_devices_bottom_left = Or gamepad { $gamepad }, or a swipe at the bottom left
match_devices_bottom_right = Or gamepad { $gamepad }, or a swipe at the bottom right

## The question before a match is abandoned for a new one.

match_restart_title = Start a new match?
match_restart_consequence = This one ends here, and is not won.
match_restart_confirm = Start new match

## The dialog at the end. $record is such as "3 won, 1 lost".

match_record =
    { $skill ->
        [easy] Against easy rivals: { $record }
       *[normal] Against normal rivals: { $record }
        [hard] Against hard rivals: { $record }
    }
match_watch_replay = Watch replay
match_change_seats = Change seats
