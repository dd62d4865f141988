quest_map_play = Jogar { $number }. { $title }
quest_map_skip = Pular esta fase
quest_map_stars = ★ { $earned } de { $most }
quest_map_reward_stars = { $stars } ★
quest_map_next_reward =
    { $stars ->
        [one] Próximo prêmio: { $item }, com { $stars } estrela
       *[other] Próximo prêmio: { $item }, com { $stars } estrelas
    }
quest_map_world = Mundo { $number }
quest_map_skipped = Pulada
quest_map_finished = Você zerou a aventura!

quest_map_level = { $number }. { $title }
quest_map_boss = Chefão: { $names }
quest_map_not_won = Falta vencer
quest_map_locked = Bloqueada

boss_label = Chefão
boss_taunt-orchard = Estas maçãs são todas minhas!
boss_taunt-castle = Alto lá! Aqui ninguém passa.
boss_taunt-temple = Pense bem. Eu nunca durmo.
boss_taunt-marsh = Devagar demaisss, dragãozinho!
boss_taunt-sky = Mostre o que você aprendeu.

quest_victory-orchard = O Pomar é seu!
quest_victory-castle = O Castelo é seu!
quest_victory-temple = O Templo é seu!
quest_victory-marsh = O Pântano é seu!
quest_victory-sky = O Céu é seu!
quest_finished = Você zerou a aventura!
quest_beaten = Você venceu { $names }!
quest_stars_in_world = ★ { $earned } de { $most } neste mundo
quest_stars_in_all = ★ { $earned } de { $most } no total
quest_next_world = Próximo mundo
