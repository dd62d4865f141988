key_backspace = Retroceso
key_enter = Enter
key_escape = Esc
key_space = Espacio
key_on_number_pad = Num { $key }

action_steer =
    { $way ->
        [up] Arriba
        [right] Derecha
        [down] Abajo
       *[left] Izquierda
    }
action_steer_seat =
    { $way ->
        [up] Arriba, jugador { $number }
        [right] Derecha, jugador { $number }
        [down] Abajo, jugador { $number }
       *[left] Izquierda, jugador { $number }
    }
action_pause = Pausa
action_restart = Reiniciar
action_hint = Pista
action_view = 2D o 3D
action_mute = Silenciar
action_help = Ayuda

key_is_reserved = No se puede usar { $key }: la página necesita esa tecla.
key_steers = { $key } ya sirve para ir { $way }. Cambia esa tecla primero.
key_steers_seat = { $key } ya sirve para que el jugador { $number } vaya { $way }. Cambia esa tecla primero.
key_is_used =
    { $action ->
        [pause] { $key } ya sirve para pausar. Cambia esa tecla primero.
        [restart] { $key } ya sirve para reiniciar. Cambia esa tecla primero.
        [hint] { $key } ya sirve para las pistas. Cambia esa tecla primero.
        [view] { $key } ya sirve para cambiar la vista. Cambia esa tecla primero.
        [mute] { $key } ya sirve para silenciar. Cambia esa tecla primero.
       *[help] { $key } ya sirve para la ayuda. Cambia esa tecla primero.
    }
