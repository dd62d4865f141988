quest_map_play = Jugar { $number }. { $title }
quest_map_skip = Saltar este nivel
quest_map_stars = ★ { $earned } de { $most }
quest_map_reward_stars = { $stars } ★
quest_map_next_reward =
    { $stars ->
        [one] Próximo premio: { $item }, con { $stars } estrella
       *[other] Próximo premio: { $item }, con { $stars } estrellas
    }
quest_map_world = Mundo { $number }
quest_map_skipped = Saltado
quest_map_finished = ¡Completaste la aventura!

quest_map_level = { $number }. { $title }
quest_map_boss = Jefe: { $names }
quest_map_not_won = Aún sin ganar
quest_map_locked = Bloqueado

boss_label = Jefe
boss_taunt-orchard = ¡Estas manzanas son todas mías!
boss_taunt-castle = ¡Alto! Por aquí no pasa nadie.
boss_taunt-temple = Piénsalo bien. Yo nunca duermo.
boss_taunt-marsh = ¡Vasss muy dessspacio, dragoncito!
boss_taunt-sky = Muéstrame lo que aprendiste.

quest_victory-orchard = ¡El Huerto es tuyo!
quest_victory-castle = ¡El Castillo es tuyo!
quest_victory-temple = ¡El Templo es tuyo!
quest_victory-marsh = ¡El Pantano es tuyo!
quest_victory-sky = ¡El Cielo es tuyo!
quest_finished = ¡Completaste la aventura!
quest_beaten = ¡Venciste a { $names }!
quest_stars_in_world = ★ { $earned } de { $most } en este mundo
quest_stars_in_all = ★ { $earned } de { $most } en total
quest_next_world = Siguiente mundo
