menu_play = あそぶ
menu_leave_race = レースをやめる
menu_race_against = スコア{ $score }にいどむ
menu_top_score = ベストスコア{ $score }
menu_watch = お手本

menu_modes = モード
menu_classic_summary = 食べて、のびて、よけよう
menu_arcade_summary = どんどん速くなる
menu_feast_summary = 広いボードに、でかリンゴ
menu_arena_summary = 長いヘビを3Dで
menu_chase_summary = リンゴに羽が生えた

menu_unfinished = とちゅうのゲーム
menu_show_more = あと{ $count }こ見る
menu_unfinished_race = レース
menu_unfinished_practice = 練習
menu_continue = つづきから
menu_discard = すてる
