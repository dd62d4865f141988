replay_caption = Replay · pontuação final { $score } · passo { $step } de { $steps }
replay_step = Passo
replay_step_back = Voltar um passo
replay_step_forward = Avançar um passo
replay_speed = Velocidade ×{ $rate }
replay_watch_again = Ver de novo
replay_close = Fechar replay
replay_race = Disputar

replay_challenge_label = Desafio
replay_challenge_by = { $name } desafia você!
replay_challenge_nameless = Alguém desafia você!
replay_challenge_own = Esta partida é sua.
replay_score_to_beat = Pontos a superar
replay_watch = Assistir

replay_progress_title = Abrindo uma partida longa
replay_progress_label = Passos conferidos
replay_progress_percent = { $percent }%
