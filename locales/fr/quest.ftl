quest_map_play = Jouer { $number }. { $title }
quest_map_skip = Passer ce niveau
quest_map_stars = ★ { $earned } sur { $most }
quest_map_reward_stars = { $stars } ★
quest_map_next_reward =
    { $stars ->
        [one] Prochain cadeau : { $item }, à { $stars } étoile
       *[other] Prochain cadeau : { $item }, à { $stars } étoiles
    }
quest_map_world = Monde { $number }
quest_map_skipped = Passé
quest_map_finished = Tu as fini l’aventure !

quest_map_level = { $number }. { $title }
quest_map_boss = Boss : { $names }
quest_map_not_won = Pas encore réussi
quest_map_locked = Verrouillé

boss_label = Boss
boss_taunt-orchard = Toutes ces pommes sont à moi !
boss_taunt-castle = Halte ! Avec nous, personne ne passe.
boss_taunt-temple = Réfléchis bien. Je ne dors jamais.
boss_taunt-marsh = Tu es sssi lent, petit dragon !
boss_taunt-sky = Montre-moi ce que tu as appris.

quest_victory-orchard = Le Verger est à toi !
quest_victory-castle = Le Château est à toi !
quest_victory-temple = Le Temple est à toi !
quest_victory-marsh = Le Marais est à toi !
quest_victory-sky = Le Ciel est à toi !
quest_finished = Tu as fini l’aventure !
quest_beaten = Tu as battu { $names } !
quest_stars_in_world = ★ { $earned } sur { $most } dans ce monde
quest_stars_in_all = ★ { $earned } sur { $most } en tout
quest_next_world = Monde suivant
