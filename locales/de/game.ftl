game_menu = Menü
game_3d = 3D
game_mute = Ton aus
game_full_screen = Vollbild
game_help = Hilfe

game_score = Punkte
game_top_score = Rekord
game_ghost_score = Geist
game_steps = Schritte

game_area_label = Snake. Lenke mit { $keys }.
game_briefing_twists = Twists

game_start_by_keys = Zum Starten { $keys } drücken
game_start_by_swipe = Zum Starten wischen
game_start_by_pad = Zum Starten wischen oder Pfeile tippen
game_steer_by_keys = Zum Lenken { $keys } drücken
game_steer_by_swipe = Zum Lenken wischen
game_steer_by_pad = Zum Lenken wischen oder Pfeile tippen

game_paused = Pause
game_practice = Training
game_another_day = Nicht das heutige Tagesspiel
game_way_out = Die Linie zeigt einen Ausweg. Lenke und probier ihn
game_autopilot_will_win = Der Autopilot füllt das Spielfeld. Lenke, um zu übernehmen
game_autopilot_trying = Der Autopilot gibt sein Bestes. Lenke, um zu übernehmen
game_blocked = Wartet auf eine sichere Richtung
game_best_so_far = Bisher dein Rekord
game_stalled = Kein Apfel zu holen? Drück „Beenden“
game_can_finish = Drück „Beenden“, wenn du aufhören willst

game_start = Start
game_pause = Pause
game_resume = Weiter
game_play_again = Noch mal
game_new = Neues Spiel
game_today = Heutiges Spiel
game_finish = Beenden
game_rewind = Zurückspulen
game_hints = Tipps
game_autopilot = Autopilot
game_take_over = Übernehmen
game_fast_forward = Vorspulen ×{ $rate }

game_restart_title = Neues Spiel starten?
game_restart_consequence = Dieses Spiel endet mit Punktestand { $score }.
game_restart_consequence_with_key = Dieses Spiel endet mit Punktestand { $score }. Bestätige mit { $key }.
game_restart_confirm = Neu starten
