labels_title_daily = Partie du { $date }
labels_title_quest = Aventure { $number }
labels_title_drawn_level = Niveau dessiné { $id }
labels_title_own_level = Ton niveau
labels_untitled_level = Niveau sans titre

labels_twists_joined = { $first } + { $next }
labels_twist_count =
    { $count ->
        [one] { $count } variante
       *[other] { $count } variantes
    }

labels_apples =
    { $count ->
        [one] { $count } pomme
       *[other] { $count } pommes
    }
labels_chosen_seed = mêmes pommes

labels_maze-box = labyrinthe enclos
labels_maze-tunnel = labyrinthe tunnel
labels_maze-mill = labyrinthe moulin
labels_maze-rails = labyrinthe à rails
labels_maze-rooms = labyrinthe à salles

labels_players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
labels_easy_rivals =
    { $count ->
        [one] { $count } rival facile
       *[other] { $count } rivaux faciles
    }
labels_normal_rivals =
    { $count ->
        [one] { $count } rival normal
       *[other] { $count } rivaux normaux
    }
labels_hard_rivals =
    { $count ->
        [one] { $count } rival difficile
       *[other] { $count } rivaux difficiles
    }

labels_steps = { $count } pas
labels_time = { $minutes }:{ $seconds },{ $tenths }
labels_wins_and_losses =
    { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, { $losses } { $losses ->
        [one] défaite
       *[other] défaites
    }

labels_turn_left = Tourner à gauche
labels_turn_right = Tourner à droite
labels_straight_on = Tout droit
labels_switch_view = 2D ou 3D

labels_back = Retour
labels_screen_board = Plateau
labels_screen_menu = Dragon Snake
labels_screen_versus = Versus
labels_screen_twists = Variantes
labels_screen_custom = Sur mesure
labels_screen_records = Records
labels_screen_settings = Réglages
labels_screen_wardrobe = Vestiaire
labels_screen_calendar = Partie du jour
labels_screen_quest = Aventure
labels_screen_editor = Éditeur
labels_screen_online = En ligne
labels_screen_levels = Mes niveaux

labels_rule_board = Plateau
labels_rule_columns = Colonnes
labels_rule_rows = Lignes
labels_rule_apples = Pommes
labels_rule_speed = Vitesse
labels_rule_step_delay = Durée d’un pas
labels_rule_maze = Labyrinthe
labels_rule_twists = Variantes
