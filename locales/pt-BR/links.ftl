link_bad_value = No link, { $name } não pode ser “{ $value }”. Aceita { $accepts }.
link_quest_has_own_rules = As fases da aventura têm regras próprias, então as do link ficaram de fora.
link_daily_has_own_rules = O jogo do dia é igual para todo mundo, então as outras regras do link ficaram de fora.
link_seats_need_versus = Jogadores, rivais e dificuldade são só para mode=versus, então ficaram de fora.
link_plain_seats_instead = { $cause } Em vez disso, vai ser um jogador contra um rival.
link_plain_mode_instead = { $cause } Em vez disso, vai ser o modo { $mode } sem mudanças.

link_accepts_range = de { $least } a { $most }
link_accepts_level = uma fase de 1 a { $last }
link_accepts_date = uma data como AAAA-MM-DD, ou today
link_accepts_seed = um número inteiro de 0 a { $most }
link_accepts_size = COLUNASxLINHAS, de 5 a 64 cada
link_accepts_speed = de 30 a 1000 (ms por passo), { $names }
link_accepts_twists = none, ou uma lista escolhida entre { $names }
