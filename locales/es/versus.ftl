versus_two_players = Dos jugadores
versus_two_players_detail = Con un teclado o una pantalla.
versus_two_players_timed = Entre dos no se puede ir paso a paso, así que las serpientes corren.
versus_one_rival = Un rival
versus_one_rival_detail = Tú contra la máquina.
versus_three_rivals = Tres rivales
versus_three_rivals_detail = Cuatro serpientes. ¡Solo queda una!
versus_online_detail = Envía un enlace a tus amigos.

versus_share_rules = Enviar reglas
versus_size = Tamaño
versus_size_small = Pequeño
versus_size_normal = Normal
versus_size_large = Grande
versus_size_vast = Enorme
versus_size_tall = Alto
versus_speed_default = Estándar

versus_seats = Jugadores
versus_seat = Jugador { $number }
versus_seat_human = Persona
versus_seat_rival = Rival
versus_seat_empty = Nadie
versus_seat_keys = Teclas del jugador { $number }
versus_rivals = Rivales
versus_skill = Dificultad
versus_first_gamepad = Primer mando
