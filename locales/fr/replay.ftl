replay_caption = Replay · score final { $score } · pas { $step } sur { $steps }
replay_step = Pas
replay_step_back = Un pas en arrière
replay_step_forward = Un pas en avant
replay_speed = Vitesse ×{ $rate }
replay_watch_again = Revoir
replay_close = Fermer le replay
replay_race = Défier

replay_challenge_label = Défi
replay_challenge_by = { $name } te défie !
replay_challenge_nameless = Quelqu’un te défie !
replay_challenge_own = C’est ta propre partie.
replay_score_to_beat = Score à battre
replay_watch = Regarder

replay_progress_title = Ouverture d’une longue partie
replay_progress_label = Vérification des pas
replay_progress_percent = { $percent } %
