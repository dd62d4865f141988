## Hints. $way is a direction.

hint_plain = Hint: { $way }
hint_with_warning = Trap ahead! Hint: { $way }

## Words that flash over the board.

banner_win = You win!
banner_autopilot_win = The autopilot wins!
# The game in a replay was won, by whoever played it.
banner_replay_win = A win!

## Records. Races and chosen seeds have one of their own, since their apples are known.

record_new = New record!
record_new_in_race = New race record!
record_with_new_apples = Games with new apples have their own record: { $best }.
record_with_same_apples = Races and games with the same apples have their own record: { $best }.

## A score beside the player's best.

best_beaten = { $gap } more than your best of { $best }
best_equalled = The same as your best
best_missed = { $gap } short of your best of { $best }

## A race against a ghost. $own is the player's number, and $other the ghost's.

race_ahead = You are { $lead } ahead of the ghost
race_behind = The ghost is { $lead } ahead
race_even = Tied with the ghost
race_ahead_of_friend = You are { $lead } ahead of { $name }
race_behind_friend = { $name } is { $lead } ahead
race_even_with_friend = Tied with { $name }
race_won = You won { $own } to { $other }
race_lost = You lost { $own } to { $other }
race_drawn = A draw, { $own } to { $other }
race_ghost_did_not_win = You beat the ghost, which did not win
race_won_on_points = You beat the ghost, { $own } points to { $other }
race_lost_on_points = The ghost stays ahead, { $other } points to { $own }
race_won_on_steps = You beat the ghost, { $own } steps to { $other }
race_lost_on_steps = The ghost stays ahead, { $other } steps to { $own }
race_drawn_in_level = A draw with the ghost

## The title of a race's result. The ghost is that of $name, of a friend with no name, or the player's own.

race_headline_won = You beat { $name }!
race_headline_lost = { $name } wins
race_headline_drawn = A draw with { $name }
# The player has won the level too, but less well.
race_headline_lost_in_level = { $name } stays ahead
race_headline_won_nameless = You beat your friend!
race_headline_lost_nameless = Your friend wins
race_headline_drawn_nameless = It's a draw
race_headline_won_own = You beat your ghost!
race_headline_lost_own = Your ghost wins

## Why a game ended with no crash and no win.

stopped_by_choice = You chose to stop.
stopped_recording_ends = The recording ends here.

## What a screen reader says. $way is a direction.

# Makes a sentence of a line that is shown without a full stop.
spoken_sentence = { $phrase }.
spoken_neck_in_the_way = Your neck is in the way.
spoken_final_score = Score { $score }.
spoken_way_out = The way out starts { $way }. Steer to try it.
spoken_paused = Paused, facing { $way }.
spoken_get_ready = Get ready. Steer to start.
