## The buttons that share.

sharing_share = Share
sharing_copy_result = Copy result

## How sharing or saving went.

sharing_link_copied = Link copied.
sharing_text_copied = Text copied.
sharing_result_copied = Result copied.
sharing_copy_by_hand = Copy this to share it:
sharing_field_label = Text to copy
sharing_save_refused = The browser refused to save the file.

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
