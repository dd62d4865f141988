## Matches that start with one press.

versus_two_players = Two players
versus_two_players_detail = Share the keyboard, or the screen.
versus_one_rival = One rival
versus_one_rival_detail = You against the computer.
versus_three_rivals = Three rivals
versus_three_rivals_detail = Four snakes, and one left alive.

## The rules of a match.

versus_size = Size
versus_size_small = Small
versus_size_normal = Normal
versus_size_large = Large
versus_size_vast = Vast
versus_size_tall = Tall
# The speed that a match has by default, between Normal and Fast.
versus_speed_brisk = Brisk

## The seats.

versus_seats = Seats
versus_seat = Seat { $number }
versus_seat_person = Person
versus_seat_rival = Rival
versus_seat_empty = Empty
versus_seat_keys = Keys of seat { $number }
versus_rivals = Rivals
versus_skill = Skill
# The heading over the choice of the seat that the first gamepad steers.
versus_first_gamepad = First gamepad
