quest_map_play = Играть: { $number }. { $title }
quest_map_skip = Пропустить уровень
quest_map_stars = ★ { $earned } из { $most }
quest_map_reward_stars = { $stars } ★
quest_map_next_reward =
    { $stars ->
        [one] Следующий приз: { $item }, за { $stars } звезду
        [few] Следующий приз: { $item }, за { $stars } звезды
       *[many] Следующий приз: { $item }, за { $stars } звёзд
    }
quest_map_world = Мир { $number }
quest_map_skipped = Пропущен
quest_map_finished = Квест пройден!

quest_map_level = { $number }. { $title }
quest_map_boss = Босс: { $names }
quest_map_not_won = Ещё не пройден
quest_map_locked = Закрыт

boss_label = Босс
boss_taunt-orchard = Все эти яблоки мои!
boss_taunt-castle = Стой! Мимо нас не пройдёшь!
boss_taunt-temple = Думай как следует. Я не сплю никогда!
boss_taunt-marsh = Не ус-с-спеешь, дракончик!
boss_taunt-sky = Покажи, что ты теперь умеешь!

quest_victory-orchard = Сад твой!
quest_victory-castle = Замок твой!
quest_victory-temple = Храм твой!
quest_victory-marsh = Болото твоё!
quest_victory-sky = Небо твоё!
quest_finished = Квест пройден!
quest_beaten = Победа! { $names } тебе больше не помеха!
quest_stars_in_world = ★ { $earned } из { $most } в этом мире
quest_stars_in_all = Всего ★ { $earned } из { $most }
quest_next_world = Следующий мир
