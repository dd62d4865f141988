friends_name = きみの名前
friends_name_advice = ニックネームを入れると、リンクに名前が出るよ。
friends_name_saved = これからのリンクには「{ $name }」の名前がつくよ。
friends_name_share_again = もう一度シェアすると、リンクに「{ $name }」の名前がつくよ。

friends_ghost = { $name }からのチャレンジ！

friends_title = 友だち
friends_how = 友だちのデイリーのリンクを開くと、そのスコアがきみの1回目とならんでここに出るよ。
friends_older_game = { $game }（前のルール）
friends_count = 友だち{ $count }人
friends_you = きみ
friends_nameless = 友だち
friends_unplayable = こわれてる
friends_race = レース
friends_remove = { $name }を消す
friends_too_long = このゲームは長すぎて、友だちの表に入らないよ。

friends_remove_title = このスコアを消す？
friends_remove_consequence = { $name }が表から消えるよ。もう一度リンクを開けば、もとにもどるよ。
friends_remove_confirm = 消す
