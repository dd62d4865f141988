## The game that is on the board.

menu_play = Play
menu_leave_race = Leave the race
menu_race_against = Race against { $score }
menu_top_score = Top score { $score }
# Starts a game that the autopilot plays.
menu_watch = Watch

## The cards.

menu_classic_summary = The dragon, an apple and four walls.
menu_arcade_summary = Faster with every level.
menu_feast_summary = A vast board, with big apples.
menu_arena_summary = A long snake in a 3D arena.
menu_chase_summary = The apples have wings.
menu_versus_summary = Up to four snakes: friends, rivals or both.
menu_quest_summary = Forty levels in five worlds. Stars: { $stars }.
menu_twists_summary =
    { $count ->
        [one] { $count } way to bend the rules. Play one, or mix them.
       *[other] { $count } ways to bend the rules. Play one, or mix them.
    }
# $medal is the emoji of the medal won today, if any. $next is menu_next_medal or daily_next_game.
menu_daily_summary = { $medal } A new game each day. { $next }. Streak: { $streak }.
menu_next_medal = { $medal } at { $score }

## The field for a date.

menu_past_daily = An earlier daily game
menu_open_past_daily = Open

## Unfinished games.

menu_unfinished = Unfinished games
menu_show_more = Show { $count } more
menu_unfinished_race = race
menu_unfinished_practice = practice
menu_continue = Continue
menu_discard = Discard
