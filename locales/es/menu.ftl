menu_play = Jugar
menu_leave_race = Dejar la carrera
menu_race_against = Puntos a superar: { $score }
menu_top_score = Récord: { $score }
menu_watch = Mirar

menu_modes = Modos
menu_classic_summary = Come, crece y no choques
menu_arcade_summary = Cada vez más rápido
menu_feast_summary = Tablero y manzanas gigantes
menu_arena_summary = Una serpiente larga en 3D
menu_chase_summary = Las manzanas tienen alas

menu_unfinished = Partidas sin terminar
menu_show_more = Ver { $count } más
menu_unfinished_race = carrera
menu_unfinished_practice = práctica
menu_continue = Continuar
menu_discard = Descartar
