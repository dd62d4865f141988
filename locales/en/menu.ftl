## The game that is on the board.

menu_play = Play
menu_leave_race = Leave the race
menu_race_against = Race against { $score }
menu_top_score = Top score { $score }
# Starts a game that the autopilot plays.
menu_watch = Watch

## The modes. home.ftl has the other cards.

menu_modes = Modes
menu_classic_summary = Eat, grow, do not crash
menu_arcade_summary = Faster and faster
menu_feast_summary = Huge board, big apples
menu_arena_summary = A long snake in 3D
menu_chase_summary = The apples have wings

## Unfinished games.

menu_unfinished = Unfinished games
menu_show_more = Show { $count } more
menu_unfinished_race = race
menu_unfinished_practice = practice
menu_continue = Continue
menu_discard = Discard
