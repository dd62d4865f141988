labels_title_daily = Jogo do dia { $date }
labels_title_quest = Aventura { $number }
labels_title_drawn_level = Fase desenhada { $id }
labels_title_own_level = Sua fase
labels_untitled_level = Fase sem título

labels_twists_joined = { $first } + { $next }
labels_twist_count =
    { $count ->
        [one] { $count } variação
       *[other] { $count } variações
    }

labels_apples =
    { $count ->
        [one] { $count } maçã
       *[other] { $count } maçãs
    }
labels_chosen_seed = mesmas maçãs

labels_maze-box = labirinto cercado
labels_maze-tunnel = labirinto túnel
labels_maze-mill = labirinto moinho
labels_maze-rails = labirinto de trilhos
labels_maze-rooms = labirinto de quartos

labels_players =
    { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
labels_easy_rivals =
    { $count ->
        [one] { $count } rival fácil
       *[other] { $count } rivais fáceis
    }
labels_normal_rivals =
    { $count ->
        [one] { $count } rival normal
       *[other] { $count } rivais normais
    }
labels_hard_rivals =
    { $count ->
        [one] { $count } rival difícil
       *[other] { $count } rivais difíceis
    }

labels_steps =
    { $count ->
        [one] { $count } passo
       *[other] { $count } passos
    }
labels_time = { $minutes }:{ $seconds },{ $tenths }
labels_wins_and_losses =
    { $wins } { $wins ->
        [0] vitórias
        [one] vitória
       *[other] vitórias
    }, { $losses } { $losses ->
        [0] derrotas
        [one] derrota
       *[other] derrotas
    }

labels_turn_left = Virar à esquerda
labels_turn_right = Virar à direita
labels_straight_on = Seguir reto
labels_switch_view = 2D ou 3D

labels_back = Voltar
labels_screen_board = Tabuleiro
labels_screen_menu = Dragon Snake
labels_screen_versus = Versus
labels_screen_twists = Variações
labels_screen_custom = Do seu jeito
labels_screen_records = Recordes
labels_screen_settings = Ajustes
labels_screen_wardrobe = Armário
labels_screen_calendar = Jogo do dia
labels_screen_quest = Aventura
labels_screen_editor = Editor
labels_screen_online = Online
labels_screen_levels = Minhas fases

labels_rule_board = Tabuleiro
labels_rule_columns = Colunas
labels_rule_rows = Linhas
labels_rule_apples = Maçãs
labels_rule_speed = Velocidade
labels_rule_step_delay = Tempo por passo
labels_rule_maze = Labirinto
labels_rule_twists = Variações
