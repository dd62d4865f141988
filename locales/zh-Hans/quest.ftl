quest_map_play = 开玩第{ $number }关：{ $title }
quest_map_skip = 跳过这关
quest_map_stars = ★ { $earned }/{ $most }
quest_map_reward_stars = { $stars } ★
quest_map_next_reward = 下个奖励：{ $item }，需要{ $stars }颗星
quest_map_world = 世界{ $number }
quest_map_skipped = 已跳过
quest_map_finished = 冒险通关啦！

quest_map_level = 第{ $number }关：{ $title }
quest_map_boss = 首领：{ $names }
quest_map_not_won = 还没过关
quest_map_locked = 未解锁

boss_label = 首领
boss_taunt-orchard = 这些苹果全是我的！
boss_taunt-castle = 站住！休想过去！
boss_taunt-temple = 想清楚了。我可从不睡觉。
boss_taunt-marsh = 嘶嘶……太慢啦，小龙！
boss_taunt-sky = 让我看看你学到的本事。

quest_victory-orchard = 你征服了果园！
quest_victory-castle = 你征服了城堡！
quest_victory-temple = 你征服了神殿！
quest_victory-marsh = 你征服了沼泽！
quest_victory-sky = 你征服了天空！
quest_finished = 冒险通关啦！
quest_beaten = 你打败了{ $names }！
quest_stars_in_world = 这个世界：★ { $earned }/{ $most }
quest_stars_in_all = 总共：★ { $earned }/{ $most }
quest_next_world = 下个世界
