level_numbered_title = { $number }. { $title }
level_aim = { $goal }.

level_card_label = Nivel
level_boss = Jefe: { $names }.
level_turn_based = Paso a paso
level_turn_based_detail = Nada se mueve hasta que tú te muevas.
level_target_steps =
    { $steps ->
        [one] en { $steps } paso o menos
       *[other] en { $steps } pasos o menos
    }
level_target_score = con { $score } puntos
level_ghost = Fantasma
level_ghost_result =
    { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }, { $score } { $score ->
        [one] punto
       *[other] puntos
    }

level_undo = Deshacer
level_start_over = Reiniciar
level_map = Mapa
level_watch_ghost = Ver al fantasma
level_edit = Editar
level_edit_copy = Editar una copia
level_go_on = Continuar
level_next = Siguiente nivel
level_skip = Saltar este nivel

level_slow_offer = ¿Demasiado rápido? Juega más lento, por una estrella.
level_go_slow = Más lento
level_go_full_speed = A toda velocidad
level_target_slow = a esta velocidad más lenta
level_slow_win = Para más estrellas, gana a toda velocidad.

level_totals =
    { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }, { $score } { $score ->
        [one] punto
       *[other] puntos
    }.
level_steps_taken =
    { $steps ->
        [one] { $steps } paso.
       *[other] { $steps } pasos.
    }
level_stars_earned = { $count } de { $total } estrellas
level_next_star_steps =
    { $steps ->
        [one] Para { $stars }, gana en { $steps } paso o menos.
       *[other] Para { $stars }, gana en { $steps } pasos o menos.
    }
level_next_star_score = Para { $stars }, gana con { $score } puntos.
level_all_stars = Tienes todas las estrellas de este nivel.
level_practice = En práctica no hay estrellas ni enlace.
level_ready_to_share = Tu nivel está listo para compartir.
level_missed_goal = El objetivo: { $goal }.
