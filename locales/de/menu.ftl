menu_play = Spielen
menu_leave_race = Rennen verlassen
menu_race_against = Rennen gegen { $score }
menu_top_score = Rekord { $score }
menu_watch = Zuschauen

menu_modes = Modi
menu_classic_summary = Fressen, wachsen, ausweichen
menu_arcade_summary = Immer schneller
menu_feast_summary = Viel Platz, große Äpfel
menu_arena_summary = Eine lange Schlange in 3D
menu_chase_summary = Die Äpfel haben Flügel

menu_unfinished = Angefangene Spiele
menu_show_more = { $count } weitere zeigen
menu_unfinished_race = Rennen
menu_unfinished_practice = Training
menu_continue = Weiter
menu_discard = Verwerfen
