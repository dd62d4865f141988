home_ways = ほかのあそび方
home_quest = クエスト
home_quest_line =
    { $stars ->
        [0] 5ワールド、40ステージ
       *[other] ★を{ $stars }こゲット
    }
home_daily = デイリー
home_daily_line =
    { $streak ->
        [0] 毎日変わるよ
       *[other] { $streak }日連続
    }
home_versus = 対戦
home_versus_line = 4ひきまでOK
home_online_line = 遠くの友だちと
home_online_in_room = ルームにもどる
home_twists = しかけ
home_twists_line = 新ルールが{ $count }種類

home_bright_look = カラフル
