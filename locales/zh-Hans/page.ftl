page_dismiss = 好
page_cancel = 取消

page_finish_title = 结束这局？
page_finish_consequence = 这局会到此结束，得{ $score }分。
page_finish_confirm = 结束游戏

page_hints_title = 显示提示？
page_hints_confirm = 显示提示
page_autopilot_title = 交给自动驾驶？
page_autopilot_confirm = 交给它
page_practice_consequence = 你的{ $score }分会保留。接下来就算练习了。
page_level_practice_consequence = 这次接下来就算练习，得不到星星和链接。

page_discard_title = 放弃这局？
page_discard_consequence = “{ $game }”会马上结束。
page_discard_score = 得分会保留。
page_discard_practice = 这局是练习，不计入纪录。
page_discard_level = 已有的星星不会少。
page_discard_against_rivals = 放弃就算输。
page_discard_match = 谁都不算赢。
page_discard_confirm = 放弃游戏

page_delete_level_title = 删除这个关卡？
page_delete_level_consequence = “{ $title }”会从这个浏览器里删除。分享过的链接还能用。
page_delete_level_unknown = 这个关卡
page_delete_level_confirm = 删除关卡

page_remove_run_title = 移除这局？
page_remove_run_consequence = 这局的得分和回放会从纪录里消失。
page_remove_run_confirm = 移除这局
