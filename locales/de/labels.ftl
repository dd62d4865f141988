labels_title_daily = Tagesspiel { $date }
labels_title_quest = Abenteuer { $number }
labels_title_drawn_level = Gezeichnetes Level { $id }
labels_title_own_level = Dein Level
labels_untitled_level = Level ohne Titel

labels_twists_joined = { $first } + { $next }
labels_twist_count =
    { $count ->
        [one] { $count } Twist
       *[other] { $count } Twists
    }

labels_apples =
    { $count ->
        [one] { $count } Apfel
       *[other] { $count } Äpfel
    }
labels_chosen_seed = gleiche Äpfel

labels_maze-box = Labyrinth Box
labels_maze-tunnel = Labyrinth Tunnel
labels_maze-mill = Labyrinth Mühle
labels_maze-rails = Labyrinth Gleise
labels_maze-rooms = Labyrinth Zimmer

labels_players = { $count } Spieler
labels_easy_rivals =
    { $count ->
        [one] { $count } leichter Gegner
       *[other] { $count } leichte Gegner
    }
labels_normal_rivals =
    { $count ->
        [one] { $count } normaler Gegner
       *[other] { $count } normale Gegner
    }
labels_hard_rivals =
    { $count ->
        [one] { $count } schwerer Gegner
       *[other] { $count } schwere Gegner
    }

labels_steps =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
labels_time = { $minutes }:{ $seconds },{ $tenths }
labels_wins_and_losses = { $wins } gewonnen, { $losses } verloren

labels_turn_left = Links abbiegen
labels_turn_right = Rechts abbiegen
labels_straight_on = Geradeaus
labels_switch_view = 2D oder 3D

labels_back = Zurück
labels_screen_board = Spielfeld
labels_screen_menu = Dragon Snake
labels_screen_versus = Duell
labels_screen_twists = Twists
labels_screen_custom = Eigenes Spiel
labels_screen_records = Rekorde
labels_screen_settings = Optionen
labels_screen_wardrobe = Garderobe
labels_screen_calendar = Tagesspiel
labels_screen_quest = Abenteuer
labels_screen_editor = Editor
labels_screen_online = Online
labels_screen_levels = Meine Level

labels_rule_board = Spielfeld
labels_rule_columns = Spalten
labels_rule_rows = Zeilen
labels_rule_apples = Äpfel
labels_rule_speed = Tempo
labels_rule_step_delay = Zeit pro Schritt
labels_rule_maze = Labyrinth
labels_rule_twists = Twists
