quest_map_play = { $number }.「{ $title }」へ
quest_map_skip = ステージをとばす
quest_map_stars = ★ { $earned }／{ $most }
quest_map_reward_stars = ★{ $stars }
quest_map_next_reward = 次のごほうび：星{ $stars }こで{ $item }
quest_map_world = ワールド{ $number }
quest_map_skipped = とばした
quest_map_finished = クエスト、オールクリア！

quest_map_level = { $number }. { $title }
quest_map_boss = ボス：{ $names }
quest_map_not_won = まだクリアしてない
quest_map_locked = ロック中

boss_label = ボス
boss_taunt-orchard = リンゴはぜーんぶ、ぼくのもの！
boss_taunt-castle = 止まれ！ここは通さんぞ。
boss_taunt-temple = よく考えよ。われはねむらぬ。
boss_taunt-marsh = シュルル…のろいねえ、ちびドラゴン！
boss_taunt-sky = 学んだ力、見せてみよ。

quest_victory-orchard = リンゴ園をクリア！
quest_victory-castle = お城をクリア！
quest_victory-temple = しんでんをクリア！
quest_victory-marsh = ぬまをクリア！
quest_victory-sky = 大空をクリア！
quest_finished = クエスト、オールクリア！
quest_beaten = { $names }をたおした！
quest_stars_in_world = このワールドで★ { $earned }／{ $most }
quest_stars_in_all = 全部で★ { $earned }／{ $most }
quest_next_world = 次のワールド
