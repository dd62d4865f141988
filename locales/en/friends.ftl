## The player's name.

friends_name = Your name
friends_name_advice = Add a nickname, and your links will show it.
friends_name_saved = New links say that they are from { $name }.
friends_name_share_again = Share again, and the link will say that it is from { $name }.

# On a level's card, before the steps and the score of a friend's run.
friends_ghost = { $name } challenges you!

## The table of the friends who have sent their run of a daily game.

friends_title = Friends
friends_how = Open a friend's link to a daily game, and their score shows here, beside your first try.
# $game is such as "Daily 2026-03-14". An older version of Dragon Snake had another game that day.
friends_older_game = { $game } (old rules)
friends_count =
    { $count ->
        [one] { $count } friend
       *[other] { $count } friends
    }
friends_you = You
# Stands for the name of a friend whose link had none.
friends_nameless = A friend
# Stands for the score of a replay that cannot be played.
friends_unplayable = Damaged
friends_race = Race
friends_remove = Remove { $name }
friends_too_long = This game is too long for your table of friends.

## The question before a friend's score is removed.

friends_remove_title = Remove this score?
friends_remove_consequence = { $name } leaves this table. Open their link again to bring them back.
friends_remove_confirm = Remove
