ending_won = Você venceu!
ending_lost = Fim de jogo
ending_practice = Treino não vale recorde

ending_splits_label = Seus tempos ao lado dos seus melhores
ending_split_apples =
    { $apples ->
        [one] { $apples } maçã
       *[other] { $apples } maçãs
    }
ending_split_tied = igual

ending_leave = Sair
ending_race_best = Bater recorde

ending_try_quest = Encare a Aventura
ending_try_quest_detail = Vença fases e junte estrelas.
ending_try_daily = Conheça o jogo do dia
ending_try_daily_detail = Igual para todos, novo a cada dia.
ending_try_versus = Encare uma batalha
ending_try_versus_detail = Jogue contra um rival ou com os amigos.
ending_try_twists = Teste uma variação
ending_try_twists_detail =
    { $count ->
        [one] Tem { $count } jeito de mudar o jogo.
       *[other] Tem { $count } jeitos de mudar o jogo.
    }
ending_try_mode = Conheça o modo { $mode }
ending_try_mode_detail = Este você ainda não jogou.
ending_try_editor = Desenhe uma fase
ending_try_editor_detail = Depois mande para os amigos.
