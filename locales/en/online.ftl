## The way into a room.

online_welcome = Play with friends anywhere
online_invited = A friend invites you to play!
online_privacy = This uses public relays, and shows your network address to the other players.
# Takes the place of the line above on a site that has chosen its relays.
online_privacy_own = This uses relays that may be public, and shows your network address to the other players.
online_name_advice = The others will see this name. A nickname is best.
online_create = Create a room
online_join = Join
online_code_field = Or type the code of a room
online_connecting = Connecting…
online_searching = Looking for the room…
online_waiting_detail = This can take a few seconds.
online_cancel = Cancel
online_not_offered = This site has no online play.

## A code or a link that is wrong.

online_broken_link = This invitation is broken. Ask your friend to send it again, or type the code.
online_code_letter = A code has only numbers, but this has “{ $letter }”.
online_code_short = This code is too short. A code has 20 numbers.
online_code_long = This code is too long. A code has 20 numbers.
online_code_mistyped = A number in this code is wrong. Check each one.

## The invitation.

online_invite = Invite your friends
online_share_link = Share the link
online_invitation_words = 🐲 Play Dragon Snake with me now!
online_qr_code = QR code of the link
online_read_aloud = Or read out this code:
online_is_locked = Locked: nobody new can join
online_relay_lost = No relay answers, so nobody new can join. You can play on.

## The people in the room.

online_people = People in the room
online_is_you = You
online_is_host = Host
online_is_away = Away
online_is_gone = Not connected
online_is_watching = Watching
online_is_ready = Ready
online_free_seat = Free seat
online_wins = Matches won
online_rival_wins =
    { $count ->
        [one] Rivals have won { $count } match.
       *[other] Rivals have won { $count } matches.
    }
online_remove = Remove { $name }
online_lock = Lock the room
online_leave = Leave the room

## News, which shows for a moment.

online_new_host = { $name } is the host now.
online_news_you_host = You are the host now.
online_news_joined = { $name } has joined.
online_news_left = { $name } has left.
online_news_away = { $name } is away.
online_news_gone = { $name } is not connected.
online_news_back = { $name } is back.
online_news_stopped = The match was stopped.

## On any other screen, for someone who is in a room.

online_notice_in_room = You are still in a room.
online_notice_match = A match is on in your room!
online_notice_go = Go to the room

## The next match.

online_rules = Rules
online_change_rules = Change the rules
online_bad_speed = This speed does not work online.
online_needs_players = Wait for a friend, or add a rival.
online_can_start = Start when everyone is here.
online_waiting_for_host = The host will start the match.
online_match_is_on = A match is being played.
online_to_match = Go to the match
online_stop = Stop the match

## In a match, and after it.

# The button that leads to the lobby.
online_to_room = Room
online_you_watch = You are watching.
online_poor = Slow connection
online_reconnecting = Reconnecting…
online_speed_advice = The connection is slow. A slower speed will play better.
online_slow_down = Slow down
# The name of a person while a rival steers their snake. There is little room for it.
online_stand_in = 🤖 { $name }
# $names is one name, or several, such as "Ana and Bo".
online_sign_away = A rival steers for { $names }.
online_sign_gone = No connection to { $names }. A rival steers.
online_waiting_for_others = You are ready. Waiting for the others…
online_others_ready =
    { $count ->
        [one] { $count } friend wants to play again.
       *[other] { $count } friends want to play again.
    }
online_too_few = Nobody is left to play. Go to the room to add a rival.
# In the records, where the replay of a match is no longer kept.
online_rounds_won =
    { $count ->
        [one] You won { $count } round.
       *[other] You won { $count } rounds.
    }

## Emotes.

online_emotes = Say something
# $words is one of the messages below.
online_emoted = { $name }: { $words }
online_emote_wave = Hello!
online_emote_laugh = Ha ha!
online_emote_wow = Wow!
online_emote_oops = Oops!
online_emote_applause = Well played!
online_emote_heart = Thank you!

## What went wrong, each with what to do.

online_unsupported = This browser cannot play online
online_unsupported_advice = Try another browser. The address of the game must start with https.
online_no_script = Online play could not be loaded
online_no_script_advice = Check your internet, then reload.
online_bad_setting = Online play is set up wrongly on this site
# $name is the name of an HTML tag.
online_bad_setting_advice = Ask the owner of the site to check “{ $name }”.
online_no_relay = No relay answers
online_no_relay_advice = Relays help players find each other. Check your internet, or try another network.
online_unused = You have left the room
online_unused_advice = Nothing happened there for half an hour. Try again to go back in.
online_nobody = Nobody is in this room
online_nobody_advice = Ask your friend to keep the game open, or to send a new link.
online_no_path = Your two networks cannot connect
online_no_path_advice = Try the same Wi-Fi as your friend, or another network. Or send a challenge, and take turns.
online_full = This room is full
online_full_advice = It has 8 people. Try again when someone has left.
online_locked = This room is locked
online_locked_advice = Ask the host to unlock it, then try again.
online_removed = The host has removed you
online_removed_advice = You can create a room of your own.
online_room_newer = Your friend has a newer version of the game
online_room_newer_advice = Reload to get it, then join again.
online_room_older = Your friend has an older version of the game
online_room_older_advice = Ask your friend to reload, then try again.
online_elsewhere = You are in this room in another tab
online_elsewhere_advice = Play there, or try again to play here.
online_dropped = Your game and the host’s do not agree
online_dropped_advice = Reload, then join again.

online_try_again = Try again
online_reload = Reload
online_challenge = Send a challenge link
online_other_room = Another room
