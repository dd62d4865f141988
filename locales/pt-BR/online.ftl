online_welcome = Jogue com amigos de qualquer lugar
online_invited = Chamaram você para jogar!
online_privacy = Isto usa retransmissores públicos e mostra seu endereço de rede aos outros jogadores.
online_privacy_own = Isto usa retransmissores que podem ser públicos e mostra seu endereço de rede aos outros jogadores.
online_name_advice = Os outros vão ver este nome. Prefira um apelido.
online_create = Criar uma sala
online_join = Entrar
online_code_field = Ou digite o código de uma sala
online_connecting = Conectando…
online_searching = Procurando a sala…
online_waiting_detail = Pode levar alguns segundos.
online_cancel = Cancelar
online_not_offered = Este site não tem jogo online.

online_broken_link = Este convite não funciona. Peça para mandarem de novo ou digite o código.
online_code_letter = Um código só tem números, mas este tem “{ $letter }”.
online_code_short = Este código é curto demais. Um código tem 20 números.
online_code_long = Este código é longo demais. Um código tem 20 números.
online_code_mistyped = Tem um número errado neste código. Confira um por um.

online_invite = Chame seus amigos
online_share_link = Compartilhar link
online_invitation_words = 🐲 Vem jogar Dragon Snake comigo agora!
online_qr_code = QR code do link
online_read_aloud = Ou dite este código:
online_is_locked = Trancada: ninguém mais pode entrar
online_relay_lost = Nenhum retransmissor responde: ninguém mais entra. Você pode continuar jogando.

online_people = Quem está na sala
online_is_you = Você
online_is_host = Líder
online_is_away = Ausente
online_is_gone = Sem conexão
online_is_watching = Assistindo
online_is_ready = Bora!
online_free_seat = Lugar livre
online_wins = Batalhas vencidas
online_rival_wins =
    { $count ->
        [one] Os rivais venceram { $count } batalha.
       *[other] Os rivais venceram { $count } batalhas.
    }
online_remove = Remover { $name }
online_lock = Trancar a sala
online_leave = Sair da sala
online_new_host = Agora { $name } é líder da sala.
online_news_you_host = Agora você é líder da sala.
online_news_joined = { $name } entrou.
online_news_left = { $name } saiu.
online_news_away = { $name } está ausente.
online_news_gone = { $name } está sem conexão.
online_news_back = { $name } voltou.
online_news_stopped = A batalha foi interrompida.

online_notice_in_room = Você ainda está em uma sala.
online_notice_match = Tem batalha na sua sala!
online_notice_go = Ir para a sala

online_rules = Regras
online_change_rules = Mudar as regras
online_bad_speed = Esta velocidade não funciona online.
online_needs_players = Espere alguém chegar ou adicione um rival.
online_can_start = Comece quando todo mundo chegar.
online_waiting_for_host = Quem lidera a sala vai começar a batalha.
online_match_is_on = Tem uma batalha rolando.
online_to_match = Ir para a batalha
online_stop = Parar a batalha

online_to_room = Sala
online_you_watch = Você está assistindo.
online_poor = Conexão lenta
online_reconnecting = Reconectando…
online_speed_advice = A conexão está lenta. Com menos velocidade, o jogo fica melhor.
online_slow_down = Mais devagar
online_stand_in = 🤖 { $name }
online_sign_away = Um rival joga por { $names }.
online_sign_gone = Sem conexão com { $names }. Um rival assume.
online_waiting_for_others = Tudo pronto. Esperando os outros…
online_others_ready =
    { $count ->
        [one] { $count } pessoa quer jogar de novo.
       *[other] { $count } pessoas querem jogar de novo.
    }
online_too_few = Não sobrou ninguém para jogar. Vá para a sala e adicione um rival.
online_rounds_won =
    { $count ->
        [0] Você não venceu rodadas.
        [one] Você venceu { $count } rodada.
       *[other] Você venceu { $count } rodadas.
    }

online_emotes = Diga algo
online_emoted = { $name }: { $words }
online_emote_wave = Oi!
online_emote_laugh = Ha ha!
online_emote_wow = Uau!
online_emote_oops = Ops!
online_emote_applause = Mandou bem!
online_emote_heart = Valeu!

online_unsupported = Este navegador não serve para jogar online
online_unsupported_advice = Tente outro navegador. O endereço do jogo precisa começar com https.
online_no_script = Não deu para carregar o jogo online
online_no_script_advice = Confira sua internet e recarregue a página.
online_bad_setting = O jogo online está mal configurado neste site
online_bad_setting_advice = Peça para quem cuida do site conferir “{ $name }”.
online_no_relay = Nenhum retransmissor responde
online_no_relay_advice = Os retransmissores ajudam os jogadores a se encontrar. Confira sua internet ou tente outra rede.
online_unused = Você saiu da sala
online_unused_advice = Nada aconteceu lá por meia hora. Tente de novo para voltar.
online_nobody = Não tem ninguém nesta sala
online_nobody_advice = Peça para quem convidou você deixar o jogo aberto ou mandar outro link.
online_no_path = As duas redes não se conectam
online_no_path_advice = Tentem usar o mesmo Wi-Fi, ou outra rede. Ou mande um desafio, e joguem em turnos.
online_full = Esta sala está cheia
online_full_advice = Já tem 8 pessoas. Tente de novo quando alguém sair.
online_locked = Esta sala está trancada
online_locked_advice = Peça para quem lidera destrancar e tente de novo.
online_removed = Tiraram você da sala
online_removed_advice = Você pode criar a sua própria sala.
online_room_newer = Quem convidou você tem uma versão mais nova do jogo
online_room_newer_advice = Recarregue a página para atualizar e entre de novo.
online_room_older = Quem convidou você tem uma versão mais antiga do jogo
online_room_older_advice = Peça para a pessoa recarregar a página e tente de novo.
online_elsewhere = Você já está nesta sala em outra aba
online_elsewhere_advice = Jogue lá, ou tente de novo para jogar aqui.
online_dropped = Sua partida não bate com a da sala
online_dropped_advice = Recarregue a página e entre de novo.

online_try_again = Tentar de novo
online_reload = Recarregar
online_challenge = Mandar um desafio
online_other_room = Outra sala
