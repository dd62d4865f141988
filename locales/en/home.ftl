## The ways to play, on the first screen and in the menu. Each has a name and one short line.

home_ways = More ways to play
home_quest = Quest
home_quest_line =
    { $stars ->
        [0] 40 levels, 5 worlds
       *[other] You have { $stars } ★
    }
home_daily = Daily
home_daily_line =
    { $streak ->
        [0] New every day
        [one] { $streak } day in a row
       *[other] { $streak } days in a row
    }
home_versus = Versus
home_versus_line = Up to 4 snakes
home_online_line = Friends anywhere
home_online_in_room = Back to your room
home_twists = Twists
home_twists_line =
    { $count ->
        [one] { $count } new rule to try
       *[other] { $count } new rules to try
    }

# The switch between the emoji and the drawn dragon in a bright world.
home_bright_look = Bright look
