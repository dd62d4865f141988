## The names of the players.

seat_you = You
seat_player = Player { $number }

## The names of the rivals, by skill and seat. There is room for five letters.

rival_name-easy_2 = Pip
rival_name-easy_3 = Momo
rival_name-easy_4 = Bibi
rival_name-normal_2 = Rex
rival_name-normal_3 = Luna
rival_name-normal_4 = Ziggy
rival_name-hard_2 = Fang
rival_name-hard_3 = Nyx
rival_name-hard_4 = Vex

## The names of the quest's bosses, by level and seat. There is room for five letters.

boss_name-level_8_seat_2 = Sunny
boss_name-level_16_seat_2 = Lance
boss_name-level_16_seat_3 = Pike
boss_name-level_24_seat_2 = Orun
boss_name-level_32_seat_2 = Murk
boss_name-level_40_seat_2 = Eldra

## How a round ended. The last round decides the match.

round_title = Round { $round } · first to { $wins }
round_drawn = A draw!
round_won_by_you = You win the round!
round_won = { $name } wins the round!
round_last_won_by_you = You win!
round_last_won = { $name } wins!

## Why snakes are out. $who and $other are one name each, but in out_hit $who can be several.

out_hit = { $who } hit the { $piece }.
out_hit_wall = { $who } hit the wall.
out_hit_yourself = You ran into yourself.
out_you_hit_body = You ran into { $other }.
out_hit_own_body = { $who } hit their own tail.
out_hit_you = { $who } ran into you.
out_hit_body = { $who } ran into { $other }.

## Why a snake won when heads met.

out_met_equal = Same size!
out_you_were_bigger = You were bigger!
out_other_was_bigger = { $other } was bigger!
out_you_had_fire = You had fire!
out_other_had_fire = { $other } had fire!

## Who is out, while the others play on.

out_you = You are out.
out_other = { $name } is out.

## What a screen reader says.

spoken_round = Round { $round }.
spoken_round_get_ready = Round { $round }. Get ready.
spoken_round_paused = Paused in round { $round }.
spoken_deserted = Paused, because nobody is steering.
spoken_wins_of_seat = { $name }: { $wins }
spoken_steer_for_next_round = Steer for the next round.
