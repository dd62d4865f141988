key_backspace = Backspace
key_enter = Enter
key_escape = Esc
key_space = Espaço
key_on_number_pad = Num { $key }

action_steer =
    { $way ->
        [up] Cima
        [right] Direita
        [down] Baixo
       *[left] Esquerda
    }
action_steer_seat =
    { $way ->
        [up] Cima, jogador { $number }
        [right] Direita, jogador { $number }
        [down] Baixo, jogador { $number }
       *[left] Esquerda, jogador { $number }
    }
action_pause = Pausar
action_restart = Recomeçar
action_hint = Dica
action_view = 2D ou 3D
action_mute = Sem som
action_help = Ajuda

key_is_reserved = Não dá para usar { $key }: a página precisa dessa tecla.
key_steers = { $key } já serve para ir { $way }. Troque essa tecla primeiro.
key_steers_seat = { $key } já serve para o jogador { $number } ir { $way }. Troque essa tecla primeiro.
key_is_used =
    { $action ->
        [pause] { $key } já serve para pausar. Troque essa tecla primeiro.
        [restart] { $key } já serve para recomeçar. Troque essa tecla primeiro.
        [hint] { $key } já serve para as dicas. Troque essa tecla primeiro.
        [view] { $key } já serve para mudar a visão. Troque essa tecla primeiro.
        [mute] { $key } já serve para tirar o som. Troque essa tecla primeiro.
       *[help] { $key } já serve para a ajuda. Troque essa tecla primeiro.
    }
