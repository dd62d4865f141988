home_ways = D’autres façons de jouer
home_quest = Aventure
home_quest_line =
    { $stars ->
        [0] 40 niveaux, 5 mondes
       *[other] Tu as { $stars } ★
    }
home_daily = Partie du jour
home_daily_line =
    { $streak ->
        [0] Une par jour
        [one] Série de { $streak } jour
       *[other] { $streak } jours de suite
    }
home_versus = Versus
home_versus_line = Jusqu’à 4 serpents
home_online_line = Amis à distance
home_online_in_room = Retour à ton salon
home_twists = Variantes
home_twists_line =
    { $count ->
        [one] { $count } règle à essayer
       *[other] { $count } règles à essayer
    }

home_bright_look = Look coloré
