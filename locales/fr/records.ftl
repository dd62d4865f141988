records_games = Parties
records_wins = Victoires
records_apples = Pommes
records_steps = Pas
records_against_rivals = Matchs contre des rivaux

records_filter = Parties à afficher
records_filter_all = Toutes
records_filter_daily = Du jour
records_filter_levels = Niveaux
records_empty = Joue une partie, et son record s’affichera ici.
records_show_more = Voir plus

records_best_split =
    { $apples ->
        [one] Record pour { $apples } pomme
       *[other] Record pour { $apples } pommes
    }
records_split =
    { $apples ->
        [one] { $apples } pomme en { $time }
       *[other] { $apples } pommes en { $time }
    }
records_latest_run = Dernière · { $date }
records_replay = Replay
records_race = Défier
records_share = Partager
records_copy_result = Copier le résultat
records_remove = Retirer
records_recent_scores = Derniers scores
records_chart = Scores, du plus ancien au plus récent : { $scores }

records_match_rounds = { $most }–{ $next }
records_match_tied = Égalité, { $most } à { $most }.
records_match_you_lead = Tu mènes { $most } à { $next }.
records_match_leads = { $name } mène { $most } à { $next }.
records_match_you_won = Tu as gagné { $most } à { $next }.
records_match_won = { $name } a gagné { $most } à { $next }.
records_match_stopped_tied = Arrêté à égalité, { $most } à { $most }.
records_match_you_led = Arrêté quand tu menais { $most } à { $next }.
records_match_led = Arrêté quand { $name } menait { $most } à { $next }.
records_level_you_won = Tu as gagné.
records_level_won = { $name } a gagné.
records_match_first_seat =
    { $count ->
        [one] Le premier joueur a gagné { $count } manche.
       *[other] Le premier joueur a gagné { $count } manches.
    }
records_matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matchs
    }

records_backup_advice = Les records restent dans ce navigateur. Exporte-les pour les mettre à l’abri, ou les emporter ailleurs.
records_home_screen_advice = Le jeu de ton écran d’accueil a ses propres records : exporte dans l’un, et importe dans l’autre.
records_export = Exporter
records_import = Importer
