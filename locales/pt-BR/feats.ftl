feats_title = Conquistas
feats_done_count = { $done } de { $total } conquistas
feats_rule = Cada conquista dá um prêmio. Partidas com dicas, Rebobinar ou piloto automático não contam.
feats_score_rule = Os pontos não contam nas fases, com Zen ou Calma, nem com Sem bordas e Fogo, Sem bordas e Ímã, ou Colheita e Bônus.
feats_group_start = Primeiros passos
feats_group_modes = Modos
feats_group_twists = Variações
feats_group_quest = Aventura
feats_group_daily = Jogo do dia
feats_group_together = Rivais e amigos
feats_progress = { $best } de { $target }
feats_progress_percent = { $best }%
feats_not_yet = Ainda não
feats_done = Feito!
feats_play = Jogar
feats_prize = Prêmio: { $item }

feat_title-strawberry = Hora do lanche
feat_title-frost = Espichando
feat_title-storm = Cauda longa
feat_title-volcano = Fome de leão
feat_title-gold = Gigante
feat_title-melon = Casa cheia
feat_title-neon = Fera do Arcade
feat_title-doughnut = Barriga cheia
feat_title-glacier = Lenda da Arena
feat_title-orange = Papa-moscas
feat_title-moss = Sem se perder
feat_title-comet = A mil por hora
feat_title-candy = De tudo um pouco
feat_title-cinder = Cheiro de queimado
feat_title-tide = Bote certeiro
feat_title-knight = Chaveiro
feat_title-newt = Salada mista
feat_title-pear = Primeiras estrelas
feat_title-castle = Primeiro chefão
feat_title-pumpkin = Caça-estrelas
feat_title-star = Céu estrelado
feat_title-clouds = Lenda da Aventura
feat_title-elder = Superestrela
feat_title-blossom = Primeira medalha
feat_title-grapes = Olha eu de novo
feat_title-sushi = Todo santo dia
feat_title-galaxy = Medalha de ouro
feat_title-phoenix = Ninguém me segura
feat_title-dunes = Vitória!
feat_title-shadow = Número um
feat_title-marsh = Em boa companhia
feat_title-ink = Feito em casa

feat_task_score = Faça { $count } pontos em uma partida que dê para perder.
feat_task_filled = Encha um tabuleiro inteiro com seu dragão. Pode ser um pequeno.
feat_task_arcade = Faça { $count } pontos no Arcade.
feat_task_feast = Faça { $count } pontos no Banquete.
feat_task_arena = Faça { $count } pontos na Arena.
feat_task_chase = Faça { $count } pontos na Caçada.
feat_task_maze = Faça { $count } pontos em um labirinto.
feat_task_blaze = Faça { $count } pontos na velocidade Turbo.
feat_task_mix = Faça { $count } pontos com três variações de uma vez.
feat_task_twists =
    { $count ->
        [one] Teste { $count } variação e coma uma maçã nela.
       *[other] Teste { $count } variações e coma uma maçã em cada uma.
    }
feat_task_burnt = Coma uma pimenta em Fogo e atravesse a própria cauda.
feat_task_creatures =
    { $count ->
        [one] Pegue { $count } bichinho de bônus em uma partida.
       *[other] Pegue { $count } bichinhos de bônus em uma partida.
    }
feat_task_locks =
    { $count ->
        [one] Abra { $count } cadeado em uma partida.
       *[other] Abra { $count } cadeados em uma partida.
    }
feat_task_stars =
    { $count ->
        [one] Ganhe { $count } estrela na aventura.
       *[other] Ganhe { $count } estrelas na aventura.
    }
feat_task_bosses =
    { $count ->
        [one] Vença o chefão no fim de um mundo.
       *[other] Vença os chefões dos { $count } mundos.
    }
feat_task_any_medal = Ganhe uma medalha em um jogo do dia.
feat_task_gold_medal = Ganhe o ouro em um jogo do dia.
feat_task_streak =
    { $count ->
        [one] Faça uma sequência de { $count } dia no jogo do dia.
       *[other] Faça uma sequência de { $count } dias no jogo do dia.
    }
feat_task_rival = Vença uma batalha contra um rival.
feat_task_hard_rival = Vença uma batalha contra um rival difícil.
feat_task_friend = Jogue uma batalha inteira com outra pessoa.
feat_task_drawn = Vença uma fase desenhada por você ou pelos seus amigos.

prize_title_dragon = Dragão novo!
prize_title_food = Comida nova!
prize_title_world = Mundo novo!
prize_title_look = Visual novo!
prize_more =
    { $count ->
        [one] E mais { $count } prêmio no armário.
       *[other] E mais { $count } prêmios no armário.
    }
prize_wear = Usar
prize_worn = Em uso!
