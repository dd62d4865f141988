match_aim = Die letzte Schlange gewinnt die Runde. Hol dir 3 Runden!
match_skip_round = Zur nächsten Runde

match_rounds_won = Gewonnene Runden
match_length = Länge

match_missing_keys = Spieler { $number } braucht andere Tasten.
match_use_free_keys = { $keys } für Spieler { $number }
match_reset_keys = Alle Tasten zurücksetzen

match_ready = Lenke oder drück Start
match_deserted = Pause, weil niemand lenkt
match_steer_for_next_round = Lenke für die nächste Runde
match_autopilot = Der Autopilot spielt. Lenke, um zu übernehmen
match_replay_caption = Replay · { $round } · Schritt { $step } von { $steps }

match_side-anywhere = wischen lenkt
match_side-left = linke Seite
match_side-right = rechte Seite
match_side-top = oben
match_side-bottom = unten
match_side-top_left = oben links
match_side-top_right = oben rechts
match_side-bottom_left = unten links
match_side-bottom_right = unten rechts

match_devices_only_player = Oder { $keys }, ein Gamepad oder irgendwo wischen
match_devices = Oder Gamepad { $gamepad } oder auf deiner Seite des Bildschirms wischen

match_restart_title = Neues Match starten?
match_restart_consequence = Dieses Match endet dann.
match_restart_is_loss = Dieses Match endet dann und zählt als verloren.
match_restart_confirm = Neues Match

match_record =
    { $skill ->
        [easy] Gegen leichte Gegner: { $record }
       *[normal] Gegen normale Gegner: { $record }
        [hard] Gegen schwere Gegner: { $record }
    }
match_watch_replay = Replay ansehen
match_change_players = Spieler ändern
