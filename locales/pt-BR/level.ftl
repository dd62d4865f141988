level_numbered_title = { $number }. { $title }
level_aim = { $goal }.

level_card_label = Fase
level_boss = Chefão: { $names }.
level_turn_based = Passo a passo
level_turn_based_detail = Nada se mexe até você se mexer.
level_target_steps =
    { $steps ->
        [one] em até { $steps } passo
       *[other] em até { $steps } passos
    }
level_target_score = com { $score } pontos
level_ghost = Fantasma
level_ghost_result =
    { $steps } { $steps ->
        [one] passo
       *[other] passos
    }, { $score } { $score ->
        [one] ponto
       *[other] pontos
    }

level_undo = Desfazer
level_start_over = Recomeçar
level_map = Mapa
level_watch_ghost = Ver o fantasma
level_edit = Editar
level_edit_copy = Editar uma cópia
level_go_on = Continuar
level_next = Próxima fase
level_skip = Pular esta fase

level_slow_offer = Rápido demais? Jogue mais devagar, valendo uma estrela.
level_go_slow = Mais devagar
level_go_full_speed = Velocidade total
level_target_slow = nesta velocidade mais lenta
level_slow_win = Para mais estrelas, vença na velocidade total.

level_totals =
    { $steps } { $steps ->
        [one] passo
       *[other] passos
    }, { $score } { $score ->
        [one] ponto
       *[other] pontos
    }.
level_steps_taken =
    { $steps ->
        [one] { $steps } passo.
       *[other] { $steps } passos.
    }
level_stars_earned = { $count } de { $total } estrelas
level_next_star_steps =
    { $steps ->
        [one] Para { $stars }, vença em até { $steps } passo.
       *[other] Para { $stars }, vença em até { $steps } passos.
    }
level_next_star_score = Para { $stars }, vença com { $score } pontos.
level_all_stars = Você tem todas as estrelas desta fase.
level_practice = Treino não vale estrela nem link.
level_ready_to_share = Sua fase está pronta para compartilhar.
level_missed_goal = O objetivo: { $goal }.
