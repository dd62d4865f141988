direction_up = 上
direction_right = 右
direction_down = 下
direction_left = 左

mode_name-classic = クラシック
mode_name-arcade = アーケード
mode_name-feast = ごちそう
mode_name-arena = アリーナ
mode_name-chase = おいかけっこ
mode_name-versus = 対戦

maze_name-none = なし
maze_name-box = はこ
maze_name-tunnel = トンネル
maze_name-mill = 風車
maze_name-rails = レール
maze_name-rooms = 小部屋

maze_in_sentence-none = なし
maze_in_sentence-box = はこ
maze_in_sentence-tunnel = トンネル
maze_in_sentence-mill = 風車
maze_in_sentence-rails = レール
maze_in_sentence-rooms = 小部屋

skill_name-easy = よわい
skill_name-normal = ふつう
skill_name-hard = つよい

player_person = 人

speed_name-stroll = おさんぽ
speed_name-slow = おそい
speed_name-normal = ふつう
speed_name-fast = 速い
speed_name-blaze = ばくそく
speed_name-manual = 1歩ずつ

speed_below_stroll = ちょうおそい
speed_below_slow = かなりおそい
speed_below_normal = 少しおそい
speed_above_normal = 少し速い
speed_above_fast = かなり速い
speed_above_blaze = ちょう速い

goal_apples = リンゴを{ $count }こ食べよう
goal_exit =
    { $count ->
        [0] 出口へ行こう
       *[other] リンゴを{ $count }こ食べて、出口へ行こう
    }
goal_steps = { $count }歩生き残ろう
goal_rivals = 最後の1ぴきになろう

goal_kind_apples = リンゴを食べる
goal_kind_exit = 出口へ行く
goal_kind_steps = 生き残る
goal_kind_rivals = ライバルに勝つ
