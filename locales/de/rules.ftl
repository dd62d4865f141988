direction_up = oben
direction_right = rechts
direction_down = unten
direction_left = links

mode_name-classic = Klassik
mode_name-arcade = Arcade
mode_name-feast = Festmahl
mode_name-arena = Arena
mode_name-chase = Jagd
mode_name-versus = Duell

maze_name-none = Keins
maze_name-box = Box
maze_name-tunnel = Tunnel
maze_name-mill = Mühle
maze_name-rails = Gleise
maze_name-rooms = Zimmer

maze_in_sentence-none = Keins
maze_in_sentence-box = Box
maze_in_sentence-tunnel = Tunnel
maze_in_sentence-mill = Mühle
maze_in_sentence-rails = Gleise
maze_in_sentence-rooms = Zimmer

skill_name-easy = Leicht
skill_name-normal = Normal
skill_name-hard = Schwer

player_person = Mensch

speed_name-stroll = Bummeln
speed_name-slow = Langsam
speed_name-normal = Normal
speed_name-fast = Schnell
speed_name-blaze = Blitz
speed_name-manual = Schrittweise

speed_below_stroll = Extra langsam
speed_below_slow = Sehr langsam
speed_below_normal = Eher langsam
speed_above_normal = Eher schnell
speed_above_fast = Sehr schnell
speed_above_blaze = Extra schnell

goal_apples =
    { $count ->
        [one] Friss { $count } Apfel
       *[other] Friss { $count } Äpfel
    }
goal_exit =
    { $count ->
        [0] Erreiche den Ausgang
        [one] Friss { $count } Apfel, dann zum Ausgang
       *[other] Friss { $count } Äpfel, dann zum Ausgang
    }
goal_steps =
    { $count ->
        [one] Überlebe { $count } Schritt
       *[other] Überlebe { $count } Schritte
    }
goal_rivals = Bleib als letzte Schlange übrig

goal_kind_apples = Äpfel fressen
goal_kind_exit = Zum Ausgang
goal_kind_steps = Überleben
goal_kind_rivals = Gegner besiegen
