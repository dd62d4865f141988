online_welcome = Juega con amigos a distancia
online_invited = ¡Te invitan a jugar!
online_privacy = Esto usa repetidores públicos y muestra tu dirección de red a los demás jugadores.
online_privacy_own = Esto usa repetidores que pueden ser públicos y muestra tu dirección de red a los demás jugadores.
online_name_advice = Los demás verán este nombre. Mejor usa un apodo.
online_create = Crear una sala
online_join = Entrar
online_code_field = O escribe un código de sala
online_connecting = Conectando…
online_searching = Buscando la sala…
online_waiting_detail = Puede tardar unos segundos.
online_cancel = Cancelar
online_not_offered = En este sitio no se puede jugar en línea.

online_broken_link = Esta invitación no funciona. Pide que te la envíen otra vez o escribe el código.
online_code_letter = Un código solo lleva números, pero este tiene «{ $letter }».
online_code_short = Este código es muy corto. Debe tener 20 números.
online_code_long = Este código es muy largo. Debe tener 20 números.
online_code_mistyped = Hay un número mal en este código. Revísalos uno por uno.

online_invite = Invita a tus amigos
online_share_link = Compartir enlace
online_invitation_words = 🐲 ¡Ven a jugar Dragon Snake conmigo!
online_qr_code = Código QR del enlace
online_read_aloud = O dicta este código:
online_is_locked = Bloqueada: no puede entrar nadie más
online_relay_lost = Ningún repetidor responde: no puede entrar nadie más. Puedes seguir jugando.

online_people = Gente en la sala
online_is_you = Tú
online_is_host = Líder
online_is_away = Ausente
online_is_gone = Sin conexión
online_is_watching = Mirando
online_is_ready = ¡Vamos!
online_free_seat = Lugar libre
online_wins = Batallas ganadas
online_rival_wins =
    { $count ->
        [one] Los rivales llevan { $count } batalla ganada.
       *[other] Los rivales llevan { $count } batallas ganadas.
    }
online_remove = Sacar a { $name }
online_lock = Bloquear la sala
online_leave = Salir de la sala
online_new_host = Ahora { $name } es líder de la sala.
online_news_you_host = Ahora eres líder de la sala.
online_news_joined = Entró { $name }.
online_news_left = { $name } se fue.
online_news_away = { $name } está ausente.
online_news_gone = { $name } no tiene conexión.
online_news_back = { $name } volvió.
online_news_stopped = Se detuvo la batalla.

online_notice_in_room = Sigues en una sala.
online_notice_match = ¡Hay batalla en tu sala!
online_notice_go = Ir a la sala

online_rules = Reglas
online_change_rules = Cambiar las reglas
online_bad_speed = Esta velocidad no funciona en línea.
online_needs_players = Espera a alguien o añade un rival.
online_can_start = Empieza cuando estén todos.
online_waiting_for_host = Quien lidera la sala empezará la batalla.
online_match_is_on = Hay una batalla en marcha.
online_to_match = Ir a la batalla
online_stop = Parar la batalla

online_to_room = Sala
online_you_watch = Estás mirando.
online_poor = Conexión lenta
online_reconnecting = Reconectando…
online_speed_advice = La conexión va lenta. Se jugará mejor con menos velocidad.
online_slow_down = Más lento
online_stand_in = 🤖 { $name }
online_sign_away = Un rival juega por { $names }.
online_sign_gone = Sin conexión con { $names }. Juega un rival.
online_waiting_for_others = Todo listo. Esperando a los demás…
online_others_ready =
    { $count ->
        [one] { $count } persona quiere jugar otra vez.
       *[other] { $count } personas quieren jugar otra vez.
    }
online_too_few = No queda nadie con quien jugar. Ve a la sala y añade un rival.
online_rounds_won =
    { $count ->
        [one] Ganaste { $count } ronda.
       *[other] Ganaste { $count } rondas.
    }

online_emotes = Di algo
online_emoted = { $name }: { $words }
online_emote_wave = ¡Hola!
online_emote_laugh = ¡Ja, ja!
online_emote_wow = ¡Guau!
online_emote_oops = ¡Uy!
online_emote_applause = ¡Bien jugado!
online_emote_heart = ¡Gracias!

online_unsupported = Con este navegador no se puede jugar en línea
online_unsupported_advice = Prueba otro navegador. La dirección del juego debe empezar con https.
online_no_script = No se pudo cargar el juego en línea
online_no_script_advice = Revisa tu conexión y recarga la página.
online_bad_setting = El juego en línea está mal configurado en este sitio
online_bad_setting_advice = Pide a quien administra el sitio que revise «{ $name }».
online_no_relay = Ningún repetidor responde
online_no_relay_advice = Los repetidores ayudan a los jugadores a encontrarse. Revisa tu conexión o prueba otra red.
online_unused = Saliste de la sala
online_unused_advice = No pasó nada en media hora. Reintenta para volver a entrar.
online_nobody = No hay nadie en esta sala
online_nobody_advice = Pide a quien te invitó que deje el juego abierto o que envíe otro enlace.
online_no_path = Las dos redes no se pueden conectar
online_no_path_advice = Prueba el mismo wifi que la otra persona, u otra red. O envía un desafío para jugar por turnos.
online_full = Esta sala está llena
online_full_advice = Ya hay 8 personas. Reintenta cuando salga alguien.
online_locked = Esta sala está bloqueada
online_locked_advice = Pide a su líder que la desbloquee y reintenta.
online_removed = Te sacaron de la sala
online_removed_advice = Puedes crear tu propia sala.
online_room_newer = Quien te invitó tiene una versión más nueva del juego
online_room_newer_advice = Recarga la página para tenerla y vuelve a entrar.
online_room_older = Quien te invitó tiene una versión más antigua del juego
online_room_older_advice = Pídele que recargue la página y reintenta.
online_elsewhere = Ya estás en esta sala en otra pestaña
online_elsewhere_advice = Juega allí, o reintenta para jugar aquí.
online_dropped = Tu partida no coincide con la de la sala
online_dropped_advice = Recarga la página y vuelve a entrar.

online_try_again = Reintentar
online_reload = Recargar
online_challenge = Enviar un desafío
online_other_room = Otra sala
