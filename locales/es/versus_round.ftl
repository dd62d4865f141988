match_aim = La última serpiente viva gana la ronda. ¡Gana 3 rondas!
match_skip_round = Siguiente ronda

match_rounds_won = Rondas ganadas
match_length = Largo

match_missing_keys = El jugador { $number } necesita otras teclas.
match_use_free_keys = Dar { $keys } al jugador { $number }
match_reset_keys = Restablecer todas las teclas

match_ready = Muévete o pulsa Empezar
match_deserted = En pausa, porque nadie se mueve
match_steer_for_next_round = Muévete para empezar otra ronda
match_autopilot = Juega el piloto automático. Gira para tomar el control
match_replay_caption = Repetición · { $round } · paso { $step } de { $steps }

match_side-anywhere = desliza para girar
match_side-left = lado izquierdo
match_side-right = lado derecho
match_side-top = parte de arriba
match_side-bottom = parte de abajo
match_side-top_left = arriba a la izq.
match_side-top_right = arriba a la der.
match_side-bottom_left = abajo a la izq.
match_side-bottom_right = abajo a la der.

match_devices_only_player = O usa { $keys } o un mando, o desliza donde quieras
match_devices = O usa el mando { $gamepad }, o desliza en tu lado de la pantalla

match_restart_title = ¿Empezar otra batalla?
match_restart_consequence = Esta batalla terminará.
match_restart_is_loss = Esta batalla terminará y contará como derrota.
match_restart_confirm = Empezar otra

match_record =
    { $skill ->
        [easy] Contra rivales fáciles: { $record }
       *[normal] Contra rivales normales: { $record }
        [hard] Contra rivales difíciles: { $record }
    }
match_watch_replay = Ver repetición
match_change_players = Cambiar jugadores
