game_menu = Menu
game_3d = 3D
game_mute = Sans son
game_full_screen = Plein écran
game_help = Aide

game_score = Score
game_top_score = Record
game_ghost_score = Fantôme
game_steps = Pas

game_area_label = Serpent. Dirige-le avec { $keys }.
game_briefing_twists = Variantes

game_start_by_keys = Appuie sur { $keys } pour commencer
game_start_by_swipe = Glisse le doigt pour commencer
game_start_by_pad = Glisse ou touche les flèches pour commencer
game_steer_by_keys = Appuie sur { $keys } pour tourner
game_steer_by_swipe = Glisse le doigt pour tourner
game_steer_by_pad = Glisse ou touche les flèches pour tourner

game_paused = En pause
game_practice = Entraînement
game_another_day = Partie d’un autre jour
game_way_out = La ligne montre une issue. Bouge pour la tenter
game_autopilot_will_win = Le pilote auto va remplir le plateau. Tourne pour reprendre la main
game_autopilot_trying = Le pilote auto fait de son mieux. Tourne pour reprendre la main
game_blocked = En attente d’un virage sûr
game_best_so_far = Ton meilleur score jusqu’ici
game_stalled = Pas de pomme à manger ? Appuie sur Terminer
game_can_finish = Appuie sur Terminer quand tu veux arrêter

game_start = Démarrer
game_pause = Pause
game_resume = Reprendre
game_play_again = Rejouer
game_new = Nouvelle partie
game_today = Partie du jour
game_finish = Terminer
game_rewind = Rembobiner
game_hints = Indices
game_autopilot = Pilote auto
game_take_over = À moi !
game_fast_forward = Accélérer ×{ $rate }

game_restart_title = Lancer une nouvelle partie ?
game_restart_consequence = Cette partie s’arrête ici, avec un score de { $score }.
game_restart_consequence_with_key = Cette partie s’arrête ici, avec un score de { $score }. Appuie sur { $key } pour confirmer.
game_restart_confirm = Nouvelle partie
