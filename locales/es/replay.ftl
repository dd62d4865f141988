replay_caption = Repetición · puntuación final { $score } · paso { $step } de { $steps }
replay_step = Paso
replay_step_back = Paso atrás
replay_step_forward = Paso adelante
replay_speed = Velocidad ×{ $rate }
replay_watch_again = Ver otra vez
replay_close = Cerrar repetición
replay_race = Competir

replay_challenge_label = Desafío
replay_challenge_by = ¡{ $name } te desafía!
replay_challenge_nameless = ¡Alguien te desafía!
replay_challenge_own = Esta partida es tuya.
replay_score_to_beat = Puntos a superar
replay_watch = Ver

replay_progress_title = Abriendo una partida larga
replay_progress_label = Pasos revisados
replay_progress_percent = { $percent } %
