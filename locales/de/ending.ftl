ending_won = Gewonnen!
ending_lost = Spiel vorbei
ending_practice = Im Training gibt es keinen Rekord

ending_splits_label = Deine Zeiten neben deinen Bestzeiten
ending_split_apples =
    { $apples ->
        [one] { $apples } Apfel
       *[other] { $apples } Äpfel
    }
ending_split_tied = gleich

ending_leave = Verlassen
ending_race_best = Rekord jagen

ending_try_quest = Auf ins Abenteuer
ending_try_quest_detail = Schaffe Level und sammle Sterne.
ending_try_daily = Probier das Tagesspiel
ending_try_daily_detail = Ein Spiel für alle, jeden Tag neu.
ending_try_versus = Probier ein Match
ending_try_versus_detail = Spiel gegen Computer oder Freunde.
ending_try_twists = Probier einen Twist
ending_try_twists_detail =
    { $count ->
        [one] Es gibt { $count } Art, das Spiel zu verändern.
       *[other] Es gibt { $count } Arten, das Spiel zu verändern.
    }
ending_try_mode = Probier „{ $mode }“
ending_try_mode_detail = Das hast du noch nicht gespielt.
ending_try_editor = Zeichne ein Level
ending_try_editor_detail = Und schick es deinen Freunden.
