sharing_share = シェア
sharing_send_back = 送り返す
sharing_copy_result = 結果をコピー

sharing_link_copied = リンクをコピーしたよ。
sharing_text_copied = テキストをコピーしたよ。
sharing_result_copied = 結果をコピーしたよ。
sharing_answer_copied = リンクをコピーしたよ。友だちに送ろう！
sharing_copy_by_hand = これをコピーしてシェアしてね：
sharing_field_label = コピーするテキスト
sharing_save_refused = ブラウザがファイルをセーブしてくれなかったよ。

sharing_challenge = 🐲 Dragon Snakeで{ $score }点取ったよ。こえられる？
sharing_challenge_practice = 🐲 Dragon Snakeで、お助けありで{ $score }点取ったよ。こえられる？
sharing_challenge_level = 🐲 Dragon Snakeのこのステージ、クリアできる？
sharing_challenge_match = 🐲 Dragon Snakeの試合を見てみて！

sharing_answer_won = 🐲 Dragon Snake、{ $own }対{ $other }でこっちの勝ち。次はきみの番！
sharing_answer_lost = 🐲 Dragon Snake、{ $other }対{ $own }できみの勝ち。こっちのプレイも見てね！
sharing_answer_drawn = 🐲 Dragon Snake、ふたりとも{ $own }点。次はきみの番！
sharing_answer_won_level = 🐲 Dragon Snakeのこのステージ、こっちの勝ち。次はきみの番！
sharing_answer_level = 🐲 Dragon Snakeのこのステージ、こっちもクリアしたよ。見てみて！

sharing_result_title = 🐲 Dragon Snake { $game }
sharing_result_title_with_medal = 🐲 Dragon Snake { $game } { $medal }
sharing_result_score = 🍎 { $steps }歩でスコア{ $score }
sharing_result_practice_score = 🍎 { $steps }歩でスコア{ $score }（練習）
sharing_result_try = 🎯 { $name }
sharing_result_later_try =
    { $number ->
        [1] 🔁 { $name }（1回目：{ $score }）
       *[other] 🔁 { $name }（{ $number }回目：{ $score }）
    }
sharing_result_streak = 🔥 { $streak }日連続
