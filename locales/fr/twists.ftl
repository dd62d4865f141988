twist_name-wrap = Sans bords
twist_in_sentence-wrap = sans bords
twist_tagline-wrap = Traverse les bords
twist_summary-wrap = Sors par un bord, et reviens par l’autre.
twist_conflict-wrap_box = il faut un bord ouvert pour Sans bords, et le labyrinthe enclos n’en a pas.

twist_name-big = Maxi
twist_in_sentence-big = maxi
twist_tagline-big = Une grosse pomme, 5 points
twist_summary-big = Après cinq petites pommes, une grosse arrive. Elle vaut cinq points.
twist_conflict-big_versus = une grosse pomme vaut plus de points, et un match n’a pas de points.
gauge_label-big = Maxi dans

twist_name-flying = Ailes
twist_in_sentence-flying = ailes
twist_tagline-flying = Les pommes volent
twist_summary-flying = Les pommes volent et rebondissent partout.
piece_name-wings = volante

twist_name-levels = Pleins gaz
twist_in_sentence-levels = pleins gaz
twist_tagline-levels = Tu vas de plus en plus vite
twist_summary-levels = Toutes les cinq pommes, tu accélères.
gauge_label-levels = Niveau
event_message-sped_up = Niveau supérieur !

twist_name-bonus = Bonus
twist_in_sentence-bonus = bonus
twist_tagline-bonus = Vite, attrape le bonus !
twist_summary-bonus = Toutes les cinq pommes, une bestiole arrive. Attrape-la vite pour marquer plus.
twist_conflict-bonus_versus = la bestiole ne rapporte que des points, et un match n’a pas de points.
gauge_label-bonus = Bonus
piece_name-bonus_creature = bonus
piece_title-bonus_creature = Bonus
event_message-bonus_caught = Bonus !

twist_name-blocks = Blocs
twist_in_sentence-blocks = blocs
twist_tagline-blocks = Les pommes laissent des blocs
twist_summary-blocks = Une pomme sur deux ajoute un bloc.

twist_name-portal = Portail
twist_in_sentence-portal = portail
twist_tagline-portal = Saute de pomme en pomme
twist_summary-portal = Les pommes vont par deux. Manges-en une et ressors par l’autre.
piece_name-portal = portail
event_message-portal_crossed = Portail franchi.

twist_name-twin = Volte-face
twist_in_sentence-twin = volte-face
twist_tagline-twin = La queue devient la tête
twist_summary-twin = Chaque pomme échange la tête et la queue.
event_message-ends_swapped = Tête et queue échangées.

twist_name-gentle = Tout doux
twist_in_sentence-gentle = tout doux
twist_tagline-gentle = Devant un mur, tu attends
twist_summary-gentle = Tu attends au lieu de te cogner, tant qu’il reste une issue.
twist_conflict-gentle_versus = dans un match, aucun serpent ne peut attendre les autres.

twist_name-statue = Statue
twist_in_sentence-statue = statue
twist_tagline-statue = Laisse un serpent de pierre
twist_summary-statue = Chaque pomme laisse une copie de ton corps en pierre. Elle se brise plus tard.
piece_name-stone = pierre
piece_crash-stone = Tu as foncé dans une pierre.
piece_name-cracked_stone = pierre fissurée
piece_crash-cracked_stone = Tu as foncé dans une pierre.

twist_name-mines = Mines
twist_in_sentence-mines = mines
twist_tagline-mines = Reste loin des mines
twist_summary-mines = Chaque pomme pose une mine. Si tu t’approches, tu as trois pas pour filer.
piece_name-mine = mine
piece_title-mine = Mine
piece_crash-mine = Tu as foncé dans une mine.
piece_name-lit_mine = mine allumée
piece_title-lit_mine = Mine allumée
piece_crash-lit_mine = Tu as foncé dans une mine.
piece_name-exploding_mine = mine allumée
piece_title-exploding_mine = Mine allumée
piece_crash-exploding_mine = Une mine a explosé à côté de toi.
event_message-mine_lit = Mine allumée !
event_message-mine_exploded = Une mine a explosé.

twist_name-mirror = Miroir
twist_in_sentence-mirror = miroir
twist_tagline-mirror = Dirige deux serpents à la fois
twist_summary-mirror = Un deuxième serpent t’imite. Les deux mangent, et les deux peuvent se cogner.
twist_conflict-mirror_portal = un portail ferait sortir un serpent du miroir.
twist_conflict-mirror_versus = dans un match, chaque joueur dirige un seul serpent.
piece_name-pivot = pivot
piece_crash-pivot = Tu as foncé dans le centre du miroir.

twist_name-harvest = Récolte
twist_in_sentence-harvest = récolte
twist_tagline-harvest = Des pommes partout !
twist_summary-harvest = La première pomme en donne 24, et il en arrive toujours d’autres.
event_message-harvest_started = Récolte !

twist_name-dice = Dés
twist_in_sentence-dice = dés
twist_tagline-dice = Une à six pommes arrivent
twist_summary-dice = Mange la dernière pomme : il en arrive 1 à 6.
twist_conflict-dice_harvest = Dés et Récolte décident tous les deux du nombre de pommes.
gauge_label-dice = Pommes
event_message-dice_thrown = Nouvelles pommes !

twist_name-shields = Boucliers
twist_in_sentence-shields = boucliers
twist_tagline-shields = Trouve le côté ouvert
twist_summary-shields = Les pommes ont des boucliers sur un, deux ou trois côtés. Trouve l’entrée.
twist_conflict-shields_flying = les boucliers voleraient sur le serpent sans prévenir.
piece_name-shield = bouclier
piece_crash-shield = Tu as foncé dans le bouclier d’une pomme.

twist_name-gaps = Gruyère
twist_in_sentence-gaps = gruyère
twist_tagline-gaps = Un serpent plein de trous
twist_summary-gaps = Ton corps a des trous par où tu peux passer. Tu grandis deux fois plus vite.

twist_name-fire = Feu
twist_in_sentence-fire = feu
twist_tagline-fire = Mange un piment, crache du feu
twist_summary-fire = Une pomme sur quatre est un piment. Brûle les blocs pour passer, et même ton propre corps.
gauge_label-fire = Feu
piece_name-chilli = piment
piece_title-chilli = Piment
ornament_status-flame = Tu craches du feu.
ornament_status-embers = Le feu s’éteint.
event_message-fire_started = Feu !
event_message-fire_burnt_through = Obstacle brûlé.
event_message-fire_cut_tail = La queue du serpent a brûlé.

twist_name-crates = Caisses
twist_in_sentence-crates = caisses
twist_tagline-crates = Pousse la caisse sur sa cible
twist_summary-crates = Chaque pomme est dans une caisse. Pousse-la sur une cible pour l’ouvrir.
twist_conflict-crates_big = une grosse pomme ne tient dans aucune caisse.
twist_conflict-crates_shields = les boucliers empêcheraient de pousser la caisse.
piece_name-crate = caisse
piece_title-crate = Caisse
piece_crash-crate = Tu as foncé dans une caisse coincée.
piece_name-crate_target = cible
piece_title-crate_target = Cible
event_message-crate_opened = La caisse est ouverte.
event_message-crate_target_moved = La cible a changé de place.

twist_name-phase = Mirage
twist_in_sentence-phase = mirage
twist_tagline-phase = Traverse ce qui est pâle
twist_summary-phase = Traverse ce qui est pâle. Chaque pomme échange le pâle et le solide.
event_message-dimensions_swapped = Pâle et solide échangés.

twist_name-arrows = Flèches
twist_in_sentence-arrows = flèches
twist_tagline-arrows = Les flèches te font tourner
twist_summary-arrows = Chaque virage laisse une flèche. Elle te fait tourner quand tu repasses.
piece_name-arrow = flèche

twist_name-bridges = Ponts
twist_in_sentence-bridges = ponts
twist_tagline-bridges = Passe par-dessus ton corps
twist_summary-bridges = Une pomme sur deux ajoute un pont, où tu peux croiser ton propre corps.
piece_name-bridge = pont
piece_title-bridge = Pont

twist_name-gates = Écluses
twist_in_sentence-gates = écluses
twist_tagline-gates = Les écluses te décalent
twist_summary-gates = Une pomme sur deux ajoute une écluse, qui te décale d’un pas sur le côté.
twist_conflict-gates_mirror = une écluse ferait sortir un serpent du miroir.
piece_name-gate = écluse
piece_crash-gate = Tu as foncé dans le poteau d’une écluse.

twist_name-spikes = Piquants
twist_in_sentence-spikes = piquants
twist_tagline-spikes = Gare à tes propres piquants
twist_summary-spikes = Ton corps a des piquants, alors ne le frôle pas.
piece_name-spike = piquants
piece_crash-spike = Tu as foncé dans tes propres piquants.

twist_name-poison = Poison
twist_in_sentence-poison = poison
twist_tagline-poison = Ne mange pas la pomme pourrie
twist_summary-poison = Chaque pomme vient avec une pourrie. Si tu manges celle-là, tu perds le contrôle un moment.
twist_conflict-poison_versus = un match se gagne en se dirigeant bien, et le poison l’empêche.
piece_name-bad_apple = poison
piece_title-bad_apple = Poison
ornament_status-daze = Tête qui tourne.
event_message-poisoned = Poison !

twist_name-magnet = Aimant
twist_in_sentence-magnet = aimant
twist_tagline-magnet = Les pommes viennent à toi
twist_summary-magnet = Les pommes avancent vers ta tête.
twist_conflict-magnet_shields = un aimant attirerait les boucliers sur le serpent.

twist_name-night = Nuit
twist_in_sentence-night = nuit
twist_tagline-night = Joue dans le noir
twist_summary-night = Tu ne vois que ce qui est près de toi ou d’une pomme. Mange pour avoir plus de lumière.
gauge_label-night = Lumière

twist_name-keys = Clés
twist_in_sentence-keys = clés
twist_tagline-keys = Prends d’abord la clé
twist_summary-keys = Chaque pomme a un cadenas. Prends d’abord la clé.
piece_name-lock = cadenas
piece_title-lock = Cadenas
piece_crash-lock = Tu as foncé dans un cadenas.
piece_name-key = clé
piece_title-key = Clé
event_message-apple_unlocked = Cadenas ouvert.

twist_name-zen = Zen
twist_in_sentence-zen = zen
twist_tagline-zen = Tu ne peux pas perdre
twist_summary-zen = Rien ne peut te faire mal. Joue aussi longtemps que tu veux.
twist_conflict-zen_gentle = en Zen, Tout doux n’a aucun choc à éviter.
twist_conflict-zen_statue = en Zen, on traverse les statues.
twist_conflict-zen_mines = en Zen, les mines ne font pas mal.
twist_conflict-zen_shields = en Zen, on traverse les boucliers.
twist_conflict-zen_gaps = en Zen, on traverse son corps sans avoir besoin de trous.
twist_conflict-zen_fire = en Zen, le feu n’a aucun obstacle à brûler.
twist_conflict-zen_bridges = en Zen, on traverse son corps sans avoir besoin de ponts.
twist_conflict-zen_spikes = en Zen, les piquants ne font pas mal.
twist_conflict-zen_versus = en Zen, personne ne pourrait perdre une manche.

twist_name-tally = 1-2-3
twist_in_sentence-tally = 1-2-3
twist_tagline-tally = Mange les pommes dans l’ordre
twist_summary-tally = Cinq pommes ont un numéro. Mange-les dans l’ordre.
twist_conflict-tally_harvest = 1-2-3 et Récolte décident tous les deux du nombre de pommes.
twist_conflict-tally_dice = 1-2-3 et Dés décident tous les deux du nombre de pommes.
twist_conflict-tally_phase = 1-2-3 et Mirage décident tous les deux de la prochaine pomme.
piece_name-number = numéro
