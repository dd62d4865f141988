## The buttons that share.

sharing_share = Share
# Shares the run with the friend whose challenge it answers.
sharing_send_back = Send it back
sharing_copy_result = Copy result

## How sharing or saving went.

sharing_link_copied = Link copied.
sharing_text_copied = Text copied.
sharing_result_copied = Result copied.
sharing_answer_copied = Link copied. Send it to your friend!
sharing_copy_by_hand = Copy this to share it:
sharing_field_label = Text to copy
sharing_save_refused = The browser refused to save the file.

## What the player says to a friend, on the line before a link.

sharing_challenge = 🐲 I scored { $score } in Dragon Snake. Can you beat me?
sharing_challenge_practice = 🐲 I scored { $score } in Dragon Snake, with some help. Can you beat that?
sharing_challenge_level = 🐲 Can you win this level of Dragon Snake?
sharing_challenge_match = 🐲 Watch my match in Dragon Snake!

## The same in answer to a challenge. $own is the player's score, and $other the friend's.

sharing_answer_won = 🐲 I beat you { $own } to { $other } in Dragon Snake. Your turn!
sharing_answer_lost = 🐲 You beat me { $other } to { $own } in Dragon Snake. Here is my try!
sharing_answer_drawn = 🐲 We both scored { $own } in Dragon Snake. Your turn!
sharing_answer_won_level = 🐲 I beat you at this level of Dragon Snake. Your turn!
sharing_answer_level = 🐲 I won this level of Dragon Snake too. Here is my try!

## The lines of a daily result, to paste into a chat. $game is such as "Daily #73".

sharing_result_title = 🐲 Dragon Snake { $game }
# $medal is an emoji.
sharing_result_title_with_medal = 🐲 Dragon Snake { $game } { $medal }
sharing_result_score =
    { $steps ->
        [one] 🍎 Score { $score } in { $steps } step
       *[other] 🍎 Score { $score } in { $steps } steps
    }
sharing_result_practice_score =
    { $steps ->
        [one] 🍎 Score { $score } in { $steps } step (practice)
       *[other] 🍎 Score { $score } in { $steps } steps (practice)
    }
# $name is such as "First try" or "Try 3".
sharing_result_try = 🎯 { $name }
# $score is the day's result, which try $number made.
sharing_result_later_try =
    { $number ->
        [1] 🔁 { $name } (first try: { $score })
       *[other] 🔁 { $name } (try { $number }: { $score })
    }
sharing_result_streak = 🔥 Streak { $streak }
