friends_name = 你的名字
friends_name_advice = 起个昵称，它会显示在你的链接里。
friends_name_saved = 新链接会写明来自{ $name }。
friends_name_share_again = 再分享一次，链接就会写明来自{ $name }。

friends_ghost = { $name }向你发起挑战！

friends_title = 朋友
friends_how = 打开朋友发来的每日一局链接，这里就会显示朋友的得分，和你第一次的得分排在一起。
friends_older_game = { $game }（旧规则）
friends_count = { $count }位朋友
friends_you = 你
friends_nameless = 一位朋友
friends_unplayable = 已损坏
friends_race = 比拼
friends_remove = 移除{ $name }
friends_too_long = 这局太长了，放不进朋友榜。

friends_remove_title = 移除这个得分？
friends_remove_consequence = { $name }会从榜上消失。再打开一次链接就能找回来。
friends_remove_confirm = 移除
