menu_play = Jogar
menu_leave_race = Sair da corrida
menu_race_against = Pontos a superar: { $score }
menu_top_score = Recorde: { $score }
menu_watch = Assistir

menu_modes = Modos
menu_classic_summary = Coma, cresça e não bata
menu_arcade_summary = Cada vez mais rápido
menu_feast_summary = Tabuleiro enorme, maçãs grandes
menu_arena_summary = Uma cobra comprida em 3D
menu_chase_summary = As maçãs têm asas

menu_unfinished = Partidas em andamento
menu_show_more = Ver mais { $count }
menu_unfinished_race = corrida
menu_unfinished_practice = treino
menu_continue = Continuar
menu_discard = Descartar
