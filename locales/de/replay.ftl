replay_caption = Replay · Endstand { $score } · Schritt { $step } von { $steps }
replay_step = Schritt
replay_step_back = Schritt zurück
replay_step_forward = Schritt vor
replay_speed = Tempo ×{ $rate }
replay_watch_again = Noch mal ansehen
replay_close = Replay schließen
replay_race = Rennen

replay_challenge_label = Herausforderung
replay_challenge_by = { $name } fordert dich heraus!
replay_challenge_nameless = Jemand fordert dich heraus!
replay_challenge_own = Das ist dein eigenes Spiel.
replay_score_to_beat = Zu schlagen
replay_watch = Ansehen

replay_progress_title = Ein langes Spiel wird geöffnet
replay_progress_label = Geprüfte Schritte
replay_progress_percent = { $percent } %
