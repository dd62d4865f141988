match_aim = A última cobra viva vence a rodada. Vença 3 rodadas!
match_skip_round = Próxima rodada

match_rounds_won = Rodadas vencidas
match_length = Tamanho

match_missing_keys = O jogador { $number } precisa de outras teclas.
match_use_free_keys = Dar { $keys } ao jogador { $number }
match_reset_keys = Restaurar todas as teclas

match_ready = Mova-se ou aperte Começar
match_deserted = Em pausa, porque ninguém está guiando
match_steer_for_next_round = Mova-se para a próxima rodada
match_autopilot = O piloto automático está jogando. Vire para assumir
match_replay_caption = Replay · { $round } · passo { $step } de { $steps }

match_side-anywhere = deslize para guiar
match_side-left = lado esquerdo
match_side-right = lado direito
match_side-top = parte de cima
match_side-bottom = parte de baixo
match_side-top_left = em cima, à esq.
match_side-top_right = em cima, à dir.
match_side-bottom_left = embaixo, à esq.
match_side-bottom_right = embaixo, à dir.

match_devices_only_player = Ou use { $keys } ou um controle, ou deslize na tela
match_devices = Ou use o controle { $gamepad }, ou deslize no seu lado da tela

match_restart_title = Começar outra batalha?
match_restart_consequence = Esta batalha vai acabar.
match_restart_is_loss = Esta batalha vai acabar e contar como derrota.
match_restart_confirm = Começar outra

match_record =
    { $skill ->
        [easy] Contra rivais fáceis: { $record }
       *[normal] Contra rivais normais: { $record }
        [hard] Contra rivais difíceis: { $record }
    }
match_watch_replay = Ver replay
match_change_players = Trocar jogadores
