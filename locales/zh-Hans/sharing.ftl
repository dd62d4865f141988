sharing_share = 分享
sharing_send_back = 发回去
sharing_copy_result = 复制成绩

sharing_link_copied = 链接已复制。
sharing_text_copied = 文本已复制。
sharing_result_copied = 成绩已复制。
sharing_answer_copied = 链接已复制，发给朋友吧！
sharing_copy_by_hand = 复制这段就能分享：
sharing_field_label = 要复制的文本
sharing_save_refused = 浏览器不让保存这个文件。

sharing_challenge = 🐲 我在Dragon Snake得了{ $score }分，你能超过我吗？
sharing_challenge_practice = 🐲 我在Dragon Snake靠一点辅助得了{ $score }分，你能超过吗？
sharing_challenge_level = 🐲 Dragon Snake的这一关，你过得了吗？
sharing_challenge_match = 🐲 来看我在Dragon Snake的比赛！

sharing_answer_won = 🐲 我在Dragon Snake以{ $own }比{ $other }赢了你。该你啦！
sharing_answer_lost = 🐲 你在Dragon Snake以{ $other }比{ $own }赢了我。看看我这局！
sharing_answer_drawn = 🐲 我们在Dragon Snake都得了{ $own }分。该你啦！
sharing_answer_won_level = 🐲 Dragon Snake的这一关我赢了你。该你啦！
sharing_answer_level = 🐲 Dragon Snake的这一关我也过了。看看我这局！

sharing_result_title = 🐲 Dragon Snake { $game }
sharing_result_title_with_medal = 🐲 Dragon Snake { $game } { $medal }
sharing_result_score = 🍎 { $steps }步得了{ $score }分
sharing_result_practice_score = 🍎 { $steps }步得了{ $score }分（练习）
sharing_result_try = 🎯 { $name }
sharing_result_later_try =
    { $number ->
        [1] 🔁 { $name }（第一次：{ $score }分）
       *[other] 🔁 { $name }（第{ $number }次：{ $score }分）
    }
sharing_result_streak = 🔥 连续打卡{ $streak }天
