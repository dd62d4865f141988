menu_play = Jouer
menu_leave_race = Quitter la course
menu_race_against = Score à battre : { $score }
menu_top_score = Record : { $score }
menu_watch = Regarder

menu_modes = Modes
menu_classic_summary = Mange, grandis, évite les chocs
menu_arcade_summary = De plus en plus vite
menu_feast_summary = Plateau géant, grosses pommes
menu_arena_summary = Un long serpent en 3D
menu_chase_summary = Les pommes ont des ailes

menu_unfinished = Parties en cours
menu_show_more = Voir { $count } de plus
menu_unfinished_race = course
menu_unfinished_practice = entraînement
menu_continue = Continuer
menu_discard = Abandonner
