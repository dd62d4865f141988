home_ways = Mais jeitos de jogar
home_quest = Aventura
home_quest_line =
    { $stars ->
        [0] 40 fases, 5 mundos
       *[other] Você tem { $stars } ★
    }
home_daily = Jogo do dia
home_daily_line =
    { $streak ->
        [0] Todo dia um novo
        [one] { $streak } dia de sequência
       *[other] { $streak } dias seguidos
    }
home_versus = Versus
home_versus_line = Até 4 cobras
home_online_line = Amigos a distância
home_online_in_room = Voltar para a sala
home_twists = Variações
home_twists_line =
    { $count ->
        [one] { $count } regra nova
       *[other] { $count } regras novas
    }

home_bright_look = Visual colorido
