level_numbered_title = { $number }. { $title }
level_aim = { $goal }.

level_card_label = Niveau
level_boss = Boss : { $names }.
level_turn_based = Pas à pas
level_turn_based_detail = Rien ne bouge tant que tu ne bouges pas.
level_target_steps = en { $steps } pas max.
level_target_score = avec un score de { $score }
level_ghost = Fantôme
level_ghost_result = { $steps } pas, score { $score }

level_undo = Annuler
level_start_over = Recommencer
level_map = Carte
level_watch_ghost = Voir le fantôme
level_edit = Modifier
level_edit_copy = Modifier une copie
level_go_on = Continuer
level_next = Niveau suivant
level_skip = Passer ce niveau

level_slow_offer = Trop rapide ? Joue au ralenti, pour une étoile.
level_go_slow = Au ralenti
level_go_full_speed = Pleine vitesse
level_target_slow = au ralenti
level_slow_win = Pour plus d’étoiles, gagne à pleine vitesse.

level_totals = { $steps } pas, score { $score }.
level_steps_taken = { $steps } pas.
level_stars_earned =
    { $count ->
        [one] { $count } étoile sur { $total }
       *[other] { $count } étoiles sur { $total }
    }
level_next_star_steps = Pour { $stars }, gagne en { $steps } pas maximum.
level_next_star_score = Pour { $stars }, gagne avec un score de { $score }.
level_all_stars = Tu as toutes les étoiles de ce niveau.
level_practice = L’entraînement ne donne ni étoile ni lien.
level_ready_to_share = Ton niveau est prêt à être partagé.
level_missed_goal = L’objectif : { $goal }.
