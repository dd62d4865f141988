game_menu = Menú
game_3d = 3D
game_mute = Silenciar
game_full_screen = Pantalla completa
game_help = Ayuda

game_score = Puntos
game_top_score = Récord
game_ghost_score = Fantasma
game_steps = Pasos

game_area_label = Serpiente. Guíala con { $keys }.
game_briefing_twists = Variantes

game_start_by_keys = Pulsa { $keys } para empezar
game_start_by_swipe = Desliza para empezar
game_start_by_pad = Desliza o toca las flechas para empezar
game_steer_by_keys = Pulsa { $keys } para girar
game_steer_by_swipe = Desliza para girar
game_steer_by_pad = Desliza o toca las flechas para girar

game_paused = En pausa
game_practice = Práctica
game_another_day = No es el reto de hoy
game_way_out = La línea muestra cómo escapar. Muévete para intentarlo
game_autopilot_will_win = El piloto automático llenará el tablero. Gira para tomar el control
game_autopilot_trying = El piloto automático hace lo que puede. Gira para tomar el control
game_blocked = Esperando un giro seguro
game_best_so_far = Tu récord hasta ahora
game_stalled = ¿Sin manzanas? Pulsa Terminar
game_can_finish = Pulsa Terminar cuando quieras parar

game_start = Empezar
game_pause = Pausa
game_resume = Seguir
game_play_again = Otra vez
game_new = Nueva partida
game_today = Reto de hoy
game_finish = Terminar
game_rewind = Rebobinar
game_hints = Pistas
game_autopilot = Piloto auto
game_take_over = Me toca
game_fast_forward = Acelerar ×{ $rate }

game_restart_title = ¿Empezar otra partida?
game_restart_consequence =
    { $score ->
        [one] Esta partida termina aquí, con { $score } punto.
       *[other] Esta partida termina aquí, con { $score } puntos.
    }
game_restart_consequence_with_key =
    { $score ->
        [one] Esta partida termina aquí, con { $score } punto. Pulsa { $key } para confirmar.
       *[other] Esta partida termina aquí, con { $score } puntos. Pulsa { $key } para confirmar.
    }
game_restart_confirm = Empezar otra
