feats_title = Erfolge
feats_done_count = { $done } von { $total } Erfolgen
feats_rule = Jeder Erfolg bringt einen Preis. Spiele mit Tipps, Zurückspulen oder Autopilot zählen nicht.
feats_score_rule = Punkte zählen nicht in Leveln, mit Zen oder Sanft und nicht mit Randlos und Feuer, Randlos und Magnet oder Ernte und Bonus.
feats_group_start = Erste Schritte
feats_group_modes = Modi
feats_group_twists = Twists
feats_group_quest = Abenteuer
feats_group_daily = Tagesspiel
feats_group_together = Gegner und Freunde
feats_progress = { $best } von { $target }
feats_progress_percent = { $best } %
feats_not_yet = Noch nicht
feats_done = Geschafft!
feats_play = Spielen
feats_prize = Preis: { $item }

feat_title-strawberry = Kleiner Snack
feat_title-frost = Schon größer
feat_title-storm = Ellenlang
feat_title-volcano = Vielfraß
feat_title-gold = Gigant
feat_title-melon = Volles Haus
feat_title-neon = Arcade-Ass
feat_title-doughnut = Pappsatt
feat_title-glacier = Star der Arena
feat_title-orange = Fliegenfänger
feat_title-moss = Spürnase
feat_title-comet = Vollgas
feat_title-candy = Neugiernase
feat_title-cinder = Heißes Ende
feat_title-tide = Jagdfieber
feat_title-knight = Schlüsseldienst
feat_title-newt = Bunte Mischung
feat_title-pear = Erste Sterne
feat_title-castle = Erster Boss
feat_title-pumpkin = Sterntaler
feat_title-star = Sternenhimmel
feat_title-clouds = Lebende Legende
feat_title-elder = Superstar
feat_title-blossom = Erste Medaille
feat_title-grapes = Wieder da
feat_title-sushi = Tag für Tag
feat_title-galaxy = Goldmedaille
feat_title-phoenix = Nicht zu stoppen
feat_title-dunes = Sieg!
feat_title-shadow = Champion
feat_title-marsh = Zusammen
feat_title-ink = Selbst gemacht

feat_task_score =
    { $count ->
        [one] Hol { $count } Punkt in einem Spiel, das du verlieren kannst.
       *[other] Hol { $count } Punkte in einem Spiel, das du verlieren kannst.
    }
feat_task_filled = Füll ein ganzes Spielfeld mit deinem Drachen. Ein kleines reicht.
feat_task_arcade =
    { $count ->
        [one] Hol { $count } Punkt in Arcade.
       *[other] Hol { $count } Punkte in Arcade.
    }
feat_task_feast =
    { $count ->
        [one] Hol { $count } Punkt beim Festmahl.
       *[other] Hol { $count } Punkte beim Festmahl.
    }
feat_task_arena =
    { $count ->
        [one] Hol { $count } Punkt in der Arena.
       *[other] Hol { $count } Punkte in der Arena.
    }
feat_task_chase =
    { $count ->
        [one] Hol { $count } Punkt bei der Jagd.
       *[other] Hol { $count } Punkte bei der Jagd.
    }
feat_task_maze =
    { $count ->
        [one] Hol { $count } Punkt in einem Labyrinth.
       *[other] Hol { $count } Punkte in einem Labyrinth.
    }
feat_task_blaze =
    { $count ->
        [one] Hol { $count } Punkt im Tempo Blitz.
       *[other] Hol { $count } Punkte im Tempo Blitz.
    }
feat_task_mix =
    { $count ->
        [one] Hol { $count } Punkt mit drei Twists auf einmal.
       *[other] Hol { $count } Punkte mit drei Twists auf einmal.
    }
feat_task_twists =
    { $count ->
        [one] Probier { $count } Twist und friss darin einen Apfel.
       *[other] Probier { $count } Twists und friss in jedem einen Apfel.
    }
feat_task_burnt = Friss im Twist Feuer eine Chili und brenn dich durch deinen eigenen Schweif.
feat_task_creatures =
    { $count ->
        [one] Fang { $count } Bonustier in einem Spiel.
       *[other] Fang { $count } Bonustiere in einem Spiel.
    }
feat_task_locks =
    { $count ->
        [one] Öffne { $count } Schloss in einem Spiel.
       *[other] Öffne { $count } Schlösser in einem Spiel.
    }
feat_task_stars =
    { $count ->
        [one] Hol { $count } Stern im Abenteuer.
       *[other] Hol { $count } Sterne im Abenteuer.
    }
feat_task_bosses =
    { $count ->
        [one] Besiege den Boss am Ende einer Welt.
       *[other] Besiege die Bosse aller { $count } Welten.
    }
feat_task_any_medal = Hol eine Medaille in einem Tagesspiel.
feat_task_gold_medal = Hol Gold in einem Tagesspiel.
feat_task_streak =
    { $count ->
        [one] Schaff im Tagesspiel eine Serie von { $count } Tag.
       *[other] Schaff im Tagesspiel eine Serie von { $count } Tagen.
    }
feat_task_rival = Gewinne ein Match gegen den Computer.
feat_task_hard_rival = Gewinne ein Match gegen einen schweren Gegner.
feat_task_friend = Spiel ein ganzes Match mit einem Freund oder einer Freundin.
feat_task_drawn = Schaff ein Level von dir oder deinen Freunden.

prize_title_dragon = Neuer Drache!
prize_title_food = Neues Futter!
prize_title_world = Neue Welt!
prize_title_look = Neuer Look!
prize_more = Und noch { $count } in der Garderobe.
prize_wear = Benutzen
prize_worn = Aktiv!
