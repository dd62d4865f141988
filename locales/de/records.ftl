records_games = Spiele
records_wins = Siege
records_apples = Äpfel
records_steps = Schritte
records_against_rivals = Matches gegen den Computer

records_filter = Welche Spiele
records_filter_all = Alle
records_filter_daily = Tagesspiele
records_filter_levels = Level
records_empty = Nach dem ersten Spiel steht hier dein Rekord.
records_show_more = Mehr zeigen

records_best_split =
    { $apples ->
        [one] Bestzeit { $apples } Apfel
       *[other] Bestzeit { $apples } Äpfel
    }
records_split =
    { $apples ->
        [one] { $apples } Apfel: { $time }
       *[other] { $apples } Äpfel: { $time }
    }
records_latest_run = Zuletzt · { $date }
records_replay = Replay
records_race = Rennen
records_share = Teilen
records_copy_result = Ergebnis kopieren
records_remove = Entfernen
records_recent_scores = Letzte Ergebnisse
records_chart = Punkte, die ältesten zuerst: { $scores }

records_match_rounds = { $most }:{ $next }
records_match_tied = Es steht { $most }:{ $most }.
records_match_you_lead = Du führst { $most }:{ $next }.
records_match_leads = { $name } führt { $most }:{ $next }.
records_match_you_won = Du hast { $most }:{ $next } gewonnen.
records_match_won = { $name } hat { $most }:{ $next } gewonnen.
records_match_stopped_tied = Abgebrochen beim Stand von { $most }:{ $most }.
records_match_you_led = Abgebrochen, du lagst { $most }:{ $next } vorn.
records_match_led = Abgebrochen, { $name } lag { $most }:{ $next } vorn.
records_level_you_won = Du hast gewonnen.
records_level_won = { $name } hat gewonnen.
records_match_first_seat =
    { $count ->
        [one] Spieler 1 hat { $count } Runde gewonnen.
       *[other] Spieler 1 hat { $count } Runden gewonnen.
    }
records_matches =
    { $count ->
        [one] { $count } Match
       *[other] { $count } Matches
    }

records_backup_advice = Rekorde bleiben in diesem Browser. Exportiere sie, um sie zu sichern oder mitzunehmen.
records_home_screen_advice = Das Spiel auf deinem Home-Bildschirm hat eigene Rekorde: Exportiere im einen und importiere im anderen.
records_export = Exportieren
records_import = Importieren
