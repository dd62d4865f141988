## Matches that start with one press.

versus_two_players = Two players
versus_two_players_detail = Share the keys or the screen.
# Takes the place of the line above while the chosen speed is step by step.
versus_two_players_timed = Two cannot go step by step, so the snakes run.
versus_one_rival = One rival
versus_one_rival_detail = You against the computer.
versus_three_rivals = Three rivals
versus_three_rivals_detail = Four snakes. Be the last one!
versus_online_detail = Send a link to a friend.

## The rules of a match.

# The link opens the same rules on another device. It is no invitation.
versus_share_rules = Share rules
versus_size = Size
versus_size_small = Small
versus_size_normal = Normal
versus_size_large = Large
versus_size_vast = Huge
versus_size_tall = Tall
# The speed that a match has unless another is picked.
versus_speed_default = Default

## Who plays.

versus_seats = Players
versus_seat = Player { $number }
versus_seat_human = Human
versus_seat_rival = Rival
versus_seat_empty = Nobody
versus_seat_keys = Keys of player { $number }
versus_rivals = Rivals
versus_skill = Skill
# The heading over the choice of the player who has the first gamepad.
versus_first_gamepad = First gamepad
