level_numbered_title = { $number }. { $title }
level_aim = { $goal }.

level_card_label = Level
level_boss = Boss: { $names }.
level_turn_based = Schrittweise
level_turn_based_detail = Alles wartet auf deinen Zug.
level_target_steps =
    { $steps ->
        [one] in max. { $steps } Schritt
       *[other] in max. { $steps } Schritten
    }
level_target_score =
    { $score ->
        [one] mit { $score } Punkt
       *[other] mit { $score } Punkten
    }
level_ghost = Geist
level_ghost_result =
    { $steps } { $steps ->
        [one] Schritt
       *[other] Schritte
    }, { $score } { $score ->
        [one] Punkt
       *[other] Punkte
    }

level_undo = Rückgängig
level_start_over = Von vorn
level_map = Karte
level_watch_ghost = Geist ansehen
level_edit = Bearbeiten
level_edit_copy = Kopie bearbeiten
level_go_on = Weiter
level_next = Nächstes Level
level_skip = Level überspringen

level_slow_offer = Zu schnell? Spiel langsamer, für einen Stern.
level_go_slow = Langsamer
level_go_full_speed = Volles Tempo
level_target_slow = im langsameren Tempo
level_slow_win = Mehr Sterne gibt es bei vollem Tempo.

level_totals =
    { $steps } { $steps ->
        [one] Schritt
       *[other] Schritte
    }, { $score } { $score ->
        [one] Punkt
       *[other] Punkte
    }.
level_steps_taken =
    { $steps ->
        [one] { $steps } Schritt.
       *[other] { $steps } Schritte.
    }
level_stars_earned = { $count } von { $total } Sternen
level_next_star_steps =
    { $stars } gibt es für einen Sieg in höchstens { $steps } { $steps ->
        [one] Schritt
       *[other] Schritten
    }.
level_next_star_score =
    { $stars } gibt es für einen Sieg mit { $score } { $score ->
        [one] Punkt
       *[other] Punkten
    }.
level_all_stars = Du hast alle Sterne dieses Levels.
level_practice = Im Training gibt es keinen Stern und keinen Link.
level_ready_to_share = Du kannst dein Level jetzt teilen.
level_missed_goal = Das Ziel: { $goal }.
