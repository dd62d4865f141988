## The names of the seats: by themselves, at the start of a sentence, and within one.

seat_you = You
seat_you_within = you
seat_rival = Rival
seat_rival_at_start = The rival
seat_rival_within = the rival
seat_numbered_rival = Rival { $number }
seat_player = Player { $number }

## How a round ended. The last round decides the match.

round_title = Round { $round } · first to { $wins }
round_drawn = Nobody takes the round
round_won_by_you = You take the round
round_won = { $name } takes the round
round_last_won_by_you = You win!
round_last_won = { $name } wins!

## Why snakes are out. $who is one name or several, and $other is one.

out_met_equal = { $who } met head-on at the same length.
out_hit = { $who } hit the { $piece }.
out_hit_yourself = You ran into yourself.
out_hit_own_body = { $who } ran into their own body.
out_hit_body = { $who } ran into { $other }.
out_lost_to_longer = { $who } lost head-on to { $other }, the longer snake.
out_lost_to_fiery = { $who } lost head-on to { $other }, the fiery snake.

## What a screen reader says.

spoken_round = Round { $round }.
spoken_round_get_ready = Round { $round }. Get ready.
spoken_round_paused = Paused in round { $round }.
spoken_last_won_by_you = You win.
spoken_last_won = { $name } wins.
spoken_wins_of_seat = { $name }: { $wins }
spoken_steer_for_next_round = Steer for the next round.
