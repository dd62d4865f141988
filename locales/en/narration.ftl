### The game in words, for screen readers and the end dialog.

## Why a game ended, when it was not a crash.

narration_outlasted = You are the last snake alive.
narration_beaten = You were not the last snake alive.
narration_goal_met = You reached the goal.
narration_filled = You filled the board.
narration_trapped = You have no move left.

## The snake. These are said on every step at Manual speed, so they are as short as can be.

narration_score = Score { $score }.
narration_length = Length { $length }.
narration_ahead = Facing { $heading }, { $obstacle } in { $steps }.
narration_ahead_dark = Facing { $heading }, dark in { $steps }.
narration_ahead_clear = Facing { $heading }, clear.
narration_blocked = Blocked { $direction }.
narration_no_steering = No steering.

## Where something is from the head. Each is an $offset below.

narration_offset_here = here
narration_offset_straight = { $steps } { $direction }
narration_offset_diagonal = { $rows } { $vertical }, { $cols } { $horizontal }

## What is round the snake.

# Such as "Key 3 up, 2 left."
narration_piece = { $title } { $offset }.
# Such as "Lit mine 3, 2 up." The title ends in a number or a direction.
narration_piece_with_detail = { $title }, { $offset }.
# Such as "Apple 2 right, flying, shield left."
narration_apple_with_marks = { $title } { $offset }, { $marks }.
# Such as "shield left".
narration_piece_facing = { $name } { $direction }
# Such as "lit mine 3".
narration_piece_count = { $name } { $count }
narration_other_snake = { $name }: { $offset }, facing { $heading }, length { $length }.
