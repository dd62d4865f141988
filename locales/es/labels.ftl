labels_title_daily = Reto diario { $date }
labels_title_quest = Aventura { $number }
labels_title_drawn_level = Nivel dibujado { $id }
labels_title_own_level = Tu nivel
labels_untitled_level = Nivel sin título

labels_twists_joined = { $first } + { $next }
labels_twist_count =
    { $count ->
        [one] { $count } variante
       *[other] { $count } variantes
    }

labels_apples =
    { $count ->
        [one] { $count } manzana
       *[other] { $count } manzanas
    }
labels_chosen_seed = mismas manzanas

labels_maze-box = laberinto corral
labels_maze-tunnel = laberinto túnel
labels_maze-mill = laberinto molino
labels_maze-rails = laberinto de vías
labels_maze-rooms = laberinto de cuartos

labels_players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
labels_easy_rivals =
    { $count ->
        [one] { $count } rival fácil
       *[other] { $count } rivales fáciles
    }
labels_normal_rivals =
    { $count ->
        [one] { $count } rival normal
       *[other] { $count } rivales normales
    }
labels_hard_rivals =
    { $count ->
        [one] { $count } rival difícil
       *[other] { $count } rivales difíciles
    }

labels_steps =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
labels_time = { $minutes }:{ $seconds },{ $tenths }
labels_wins_and_losses =
    { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }, { $losses } { $losses ->
        [one] derrota
       *[other] derrotas
    }

labels_turn_left = Girar a la izquierda
labels_turn_right = Girar a la derecha
labels_straight_on = Seguir recto
labels_switch_view = 2D o 3D

labels_back = Atrás
labels_screen_board = Tablero
labels_screen_menu = Dragon Snake
labels_screen_versus = Versus
labels_screen_twists = Variantes
labels_screen_custom = A tu gusto
labels_screen_records = Récords
labels_screen_settings = Ajustes
labels_screen_wardrobe = Armario
labels_screen_calendar = Reto diario
labels_screen_quest = Aventura
labels_screen_editor = Editor
labels_screen_online = En línea
labels_screen_levels = Mis niveles

labels_rule_board = Tablero
labels_rule_columns = Columnas
labels_rule_rows = Filas
labels_rule_apples = Manzanas
labels_rule_speed = Velocidad
labels_rule_step_delay = Tiempo por paso
labels_rule_maze = Laberinto
labels_rule_twists = Variantes
