page_dismiss = とじる
page_cancel = キャンセル

page_finish_title = ここで終わりにする？
page_finish_consequence = スコア{ $score }で終わりになるよ。
page_finish_confirm = おわる

page_hints_title = ヒントを見る？
page_hints_confirm = ヒントを見る
page_autopilot_title = おまかせにする？
page_autopilot_confirm = まかせる
page_practice_consequence = スコア{ $score }は記録に残るよ。ここから先は練習になるよ。
page_level_practice_consequence = ここから先は練習になるので、星もリンクももらえないよ。

page_discard_title = このゲームをすてる？
page_discard_consequence = 「{ $game }」はここで終わりになるよ。
page_discard_score = スコアは残るよ。
page_discard_practice = 練習だったので、記録には残らないよ。
page_discard_level = 持っている星はなくならないよ。
page_discard_against_rivals = あきらめると負けになるよ。
page_discard_match = だれの勝ちにもならないよ。
page_discard_confirm = すてる

page_delete_level_title = このステージを消す？
page_delete_level_consequence = 「{ $title }」がこのブラウザから消えるよ。シェアしたリンクは、これからも使えるよ。
page_delete_level_unknown = このステージ
page_delete_level_confirm = ステージを消す

page_remove_run_title = このゲームを消す？
page_remove_run_consequence = スコアとリプレイが記録から消えるよ。
page_remove_run_confirm = 記録を消す
