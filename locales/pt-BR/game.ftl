game_menu = Menu
game_3d = 3D
game_mute = Sem som
game_full_screen = Tela cheia
game_help = Ajuda

game_score = Pontos
game_top_score = Recorde
game_ghost_score = Fantasma
game_steps = Passos

game_area_label = Cobra. Guie com { $keys }.
game_briefing_twists = Variações

game_start_by_keys = Aperte { $keys } para começar
game_start_by_swipe = Deslize para começar
game_start_by_pad = Deslize ou toque nas setas para começar
game_steer_by_keys = Aperte { $keys } para guiar
game_steer_by_swipe = Deslize para guiar
game_steer_by_pad = Deslize ou toque nas setas para guiar

game_paused = Em pausa
game_practice = Treino
game_another_day = Não é o jogo de hoje
game_way_out = A linha mostra como escapar. Mova-se para tentar
game_autopilot_will_win = O piloto automático vai encher o tabuleiro. Vire para assumir
game_autopilot_trying = O piloto automático faz o que pode. Vire para assumir
game_blocked = Esperando uma curva segura
game_best_so_far = Seu recorde até agora
game_stalled = Sem maçã para comer? Aperte Encerrar
game_can_finish = Aperte Encerrar quando quiser parar

game_start = Começar
game_pause = Pausar
game_resume = Continuar
game_play_again = Jogar de novo
game_new = Nova partida
game_today = Jogo de hoje
game_finish = Encerrar
game_rewind = Rebobinar
game_hints = Dicas
game_autopilot = Piloto auto
game_take_over = Assumir
game_fast_forward = Acelerar ×{ $rate }

game_restart_title = Começar outra partida?
game_restart_consequence = Esta partida acaba aqui, com pontuação { $score }.
game_restart_consequence_with_key = Esta partida acaba aqui, com pontuação { $score }. Aperte { $key } para confirmar.
game_restart_confirm = Começar outra
