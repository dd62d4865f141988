direction_up = en haut
direction_right = à droite
direction_down = en bas
direction_left = à gauche

mode_name-classic = Classique
mode_name-arcade = Arcade
mode_name-feast = Festin
mode_name-arena = Arène
mode_name-chase = Poursuite
mode_name-versus = Versus

maze_name-none = Aucun
maze_name-box = Enclos
maze_name-tunnel = Tunnel
maze_name-mill = Moulin
maze_name-rails = Rails
maze_name-rooms = Salles

maze_in_sentence-none = aucun
maze_in_sentence-box = enclos
maze_in_sentence-tunnel = tunnel
maze_in_sentence-mill = moulin
maze_in_sentence-rails = rails
maze_in_sentence-rooms = salles

skill_name-easy = Facile
skill_name-normal = Normal
skill_name-hard = Difficile

player_person = Humain

speed_name-stroll = Balade
speed_name-slow = Lente
speed_name-normal = Normale
speed_name-fast = Rapide
speed_name-blaze = Turbo
speed_name-manual = Pas à pas

speed_below_stroll = Ultra lente
speed_below_slow = Très lente
speed_below_normal = Assez lente
speed_above_normal = Assez rapide
speed_above_fast = Très rapide
speed_above_blaze = Ultra rapide

goal_apples =
    { $count ->
        [one] Mange { $count } pomme
       *[other] Mange { $count } pommes
    }
goal_exit =
    { $count ->
        [0] Atteins la sortie
        [one] Mange { $count } pomme, puis atteins la sortie
       *[other] Mange { $count } pommes, puis atteins la sortie
    }
goal_steps = Survis pendant { $count } pas
goal_rivals = Sois le dernier serpent en vie

goal_kind_apples = Manger des pommes
goal_kind_exit = Atteindre la sortie
goal_kind_steps = Survivre
goal_kind_rivals = Battre les rivaux
