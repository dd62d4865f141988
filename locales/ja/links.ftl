link_bad_value = リンクの{ $name }に「{ $value }」は使えないよ。使えるのは{ $accepts }。
link_quest_has_own_rules = クエストのステージはルールが決まっているので、リンクのルールは使わなかったよ。
link_daily_has_own_rules = デイリーはみんな同じゲームなので、リンクのほかのルールは使わなかったよ。
link_seats_need_versus = プレイヤー、ライバル、強さはmode=versusのときだけなので、使わなかったよ。
link_plain_seats_instead = { $cause }かわりに、プレイヤー1人とライバル1体にしたよ。
link_plain_mode_instead = { $cause }かわりに、ふつうの{ $mode }にしたよ。

link_accepts_range = { $least }～{ $most }
link_accepts_level = 1～{ $last }のステージ番号
link_accepts_date = YYYY-MM-DDの形の日付か、today
link_accepts_seed = 0～{ $most }の整数
link_accepts_size = 「横xたて」の形で、それぞれ5～64
link_accepts_speed = 30～1000（1歩のミリ秒）、{ $names }
link_accepts_twists = noneか、{ $names }から選んだリスト
