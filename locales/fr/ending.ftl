ending_won = Tu as gagné !
ending_lost = Partie terminée
ending_practice = Pas de record à l’entraînement

ending_splits_label = Tes temps à côté de tes meilleurs
ending_split_apples =
    { $apples ->
        [one] { $apples } pomme
       *[other] { $apples } pommes
    }
ending_split_tied = pareil

ending_leave = Quitter
ending_race_best = Défier ton record

ending_try_quest = Tente l’Aventure
ending_try_quest_detail = Réussis des niveaux et gagne des étoiles.
ending_try_daily = Essaie la partie du jour
ending_try_daily_detail = La même pour tous, nouvelle chaque jour.
ending_try_versus = Essaie un match
ending_try_versus_detail = Joue contre un rival ou tes amis.
ending_try_twists = Essaie une variante
ending_try_twists_detail =
    { $count ->
        [one] Il y a { $count } façon de changer le jeu.
       *[other] Il y a { $count } façons de changer le jeu.
    }
ending_try_mode = Essaie le mode { $mode }
ending_try_mode_detail = Tu n’y as pas encore joué.
ending_try_editor = Dessine un niveau
ending_try_editor_detail = Puis envoie-le à tes amis.
