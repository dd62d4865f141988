feats_title = Exploits
feats_done_count =
    { $done ->
        [one] { $done } exploit sur { $total }
       *[other] { $done } exploits sur { $total }
    }
feats_rule = Chaque exploit rapporte un cadeau. Les parties avec indices, Rembobiner ou pilote auto ne comptent pas.
feats_score_rule = Les scores ne comptent pas dans les niveaux, avec Zen ou Tout doux, ni avec Sans bords et Feu, Sans bords et Aimant, ou Récolte et Bonus.
feats_group_start = Premiers pas
feats_group_modes = Modes
feats_group_twists = Variantes
feats_group_quest = Aventure
feats_group_daily = Partie du jour
feats_group_together = Rivaux et amis
feats_progress = { $best } sur { $target }
feats_progress_percent = { $best } %
feats_not_yet = Pas encore
feats_done = Réussi !
feats_play = Jouer
feats_prize = Cadeau : { $item }

feat_title-strawberry = L’heure du goûter
feat_title-frost = Ça pousse !
feat_title-storm = À rallonge
feat_title-volcano = Faim de loup
feat_title-gold = Colosse
feat_title-melon = Plein à craquer
feat_title-neon = As de l’Arcade
feat_title-doughnut = Ventre plein
feat_title-glacier = Star de l’Arène
feat_title-orange = Gobe-mouches
feat_title-moss = Fil d’Ariane
feat_title-comet = À fond la caisse
feat_title-candy = Touche-à-tout
feat_title-cinder = Ça sent le roussi
feat_title-tide = En chasse
feat_title-knight = Porte-clés
feat_title-newt = Méli-mélo
feat_title-pear = Premières étoiles
feat_title-castle = Premier boss
feat_title-pumpkin = Attrape-étoiles
feat_title-star = Ciel étoilé
feat_title-clouds = Légende de l’Aventure
feat_title-elder = Superstar
feat_title-blossom = Première médaille
feat_title-grapes = Me revoilà
feat_title-sushi = Jour après jour
feat_title-galaxy = Médaille d’or
feat_title-phoenix = Inarrêtable
feat_title-dunes = Victoire !
feat_title-shadow = Numéro un
feat_title-marsh = Ensemble
feat_title-ink = Fait maison

feat_task_score = Marque { $count } points dans une partie que tu peux perdre.
feat_task_filled = Remplis tout un plateau avec ton dragon. Un petit suffit.
feat_task_arcade = Marque { $count } points en mode Arcade.
feat_task_feast = Marque { $count } points en mode Festin.
feat_task_arena = Marque { $count } points en mode Arène.
feat_task_chase = Marque { $count } points en mode Poursuite.
feat_task_maze = Marque { $count } points dans un labyrinthe.
feat_task_blaze = Marque { $count } points en vitesse Turbo.
feat_task_mix = Marque { $count } points avec trois variantes à la fois.
feat_task_twists =
    { $count ->
        [one] Essaie { $count } variante et manges-y une pomme.
       *[other] Essaie { $count } variantes et mange une pomme dans chacune.
    }
feat_task_burnt = Dans Feu, mange un piment, puis traverse ton propre corps.
feat_task_creatures =
    { $count ->
        [one] Attrape { $count } bestiole bonus en une partie.
       *[other] Attrape { $count } bestioles bonus en une partie.
    }
feat_task_locks = Ouvre { $count } cadenas en une partie.
feat_task_stars =
    { $count ->
        [one] Gagne { $count } étoile dans l’aventure.
       *[other] Gagne { $count } étoiles dans l’aventure.
    }
feat_task_bosses =
    { $count ->
        [one] Bats le boss à la fin d’un monde.
       *[other] Bats les boss des { $count } mondes.
    }
feat_task_any_medal = Gagne une médaille dans une partie du jour.
feat_task_gold_medal = Gagne l’or dans une partie du jour.
feat_task_streak =
    { $count ->
        [one] Fais une série de { $count } jour à la partie du jour.
       *[other] Fais une série de { $count } jours à la partie du jour.
    }
feat_task_rival = Gagne un match contre un rival.
feat_task_hard_rival = Gagne un match contre un rival difficile.
feat_task_friend = Joue un match entier avec quelqu’un.
feat_task_drawn = Réussis un niveau dessiné par toi ou par tes amis.

prize_title_dragon = Nouveau dragon !
prize_title_food = Nouvelle friandise !
prize_title_world = Nouveau monde !
prize_title_look = Nouveau look !
prize_more =
    { $count ->
        [one] Et { $count } autre dans le vestiaire.
       *[other] Et { $count } autres dans le vestiaire.
    }
prize_wear = Équiper
prize_worn = C’est équipé !
