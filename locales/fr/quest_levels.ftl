quest_chapter_name-orchard = Le Verger

quest_level_title-first-bite = Première bouchée
quest_level_tip-first-bite = Suis les pommes. Ici, un mur te fait seulement attendre.

quest_level_title-garden-paths = Les allées du jardin
quest_level_tip-garden-paths = À partir d’ici, un choc et c’est perdu. Fais le tour, et finis au milieu.

quest_level_title-over-the-edge = Par-dessus bord
quest_level_tip-over-the-edge = Sors par un bord pour atteindre le champ suivant.

quest_level_title-prize-pumpkin = Citrouille de concours
quest_level_tip-prize-pumpkin = Ici, les points donnent les étoiles. Les grosses pommes valent cinq points.

quest_level_title-butterflies = Papillons
quest_level_tip-butterflies = Va là où la pomme sera, pas là où elle est.

quest_level_title-windfall = Tomber dans les pommes
quest_level_tip-windfall = Tu vas grandir vite, alors garde de la place pour tourner.

quest_level_title-join-the-dots = Relie les points
quest_level_tip-join-the-dots = Cherche le numéro suivant avant d’arriver à celui-ci.

quest_level_title-the-grass-snake = La couleuvre
quest_level_tip-the-grass-snake = Tiens plus longtemps qu’elle. Ou dépasse sa taille et fonce tête contre tête.

quest_chapter_name-castle = Le Château

quest_level_title-lock-and-key = À double tour
quest_level_tip-lock-and-key = Prends d’abord la clé. Un cadenas, c’est comme un mur.

quest_level_title-shield-wall = Levée de boucliers
quest_level_tip-shield-wall = Chaque pomme a un côté ouvert.

quest_level_title-secret-passages = Passages secrets
quest_level_tip-secret-passages = Avant d’entrer, regarde où tu vas ressortir.

quest_level_title-falling-masonry = Chute de pierres
quest_level_tip-falling-masonry = Vite ! Le toit s’écroule.

quest_level_title-a-mouse-in-the-pantry = Une souris au garde-manger
quest_level_tip-a-mouse-in-the-pantry = Toutes les cinq pommes, une souris arrive. Attrape-la !

quest_level_title-the-dungeon = Les oubliettes
quest_level_tip-the-dungeon = Les pommes brillent. Retiens où sont les portes entre elles.

quest_level_title-siege = À l’assaut !
quest_level_tip-siege = Seul le feu peut briser ce mur. Mange le piment tout près de lui.

quest_level_title-two-knights = Deux chevaliers
quest_level_tip-two-knights = Laisse-les se battre, et mange pendant ce temps.

quest_chapter_name-temple = Le Temple

quest_level_title-heads-and-tails = Tête-à-queue
quest_level_tip-heads-and-tails = Chaque pomme échange tête et queue. Pratique dans une impasse !

quest_level_title-offerings = Offrandes
quest_level_tip-offerings = Passe derrière chaque caisse et pousse-la sur une cible.

quest_level_title-one-way-streets = Sens unique
quest_level_tip-one-way-streets = Regarde où mènent les flèches avant de passer dessus.

quest_level_title-sluices = Au fil des écluses
quest_level_tip-sluices = Une écluse te décale d’un pas sur le côté.

quest_level_title-small-loops-first = Trois petits tours
quest_level_tip-small-loops-first = Fais d’abord les petites boucles, avant de grandir.

quest_level_title-one-stroke = D’un seul trait
quest_level_tip-one-stroke = La queue du serpent n’avance que quand tu passes un pont.

quest_level_title-the-stone-garden = Le jardin de pierre
quest_level_tip-the-stone-garden = Chaque pomme laisse de la pierre là où était ton corps.

quest_level_title-the-guardian = Le gardien
quest_level_tip-the-guardian = Il ne bouge que si tu bouges. Grandis, puis piège-le.

quest_chapter_name-marsh = Le Marais

quest_level_title-lodestone = Pierre d’aimant
quest_level_tip-lodestone = Les pommes viennent à toi, mais pas à travers les blocs.

quest_level_title-toadstools = Drôles de champignons
quest_level_tip-toadstools = Mange les rouges. Évite les autres.

quest_level_title-loose-weave = Entre les mailles
quest_level_tip-loose-weave = Quand la place manque, passe par un trou de ton corps.

quest_level_title-minefield = Champ de mines
quest_level_tip-minefield = Passe tout droit près d’une mine. Ne fais jamais demi-tour à côté.

quest_level_title-brambles = Qui s’y frotte s’y pique
quest_level_tip-brambles = Tu as des piquants ! Ne frôle pas ton propre corps.

quest_level_title-will-o-the-wisp = Feu follet
quest_level_tip-will-o-the-wisp = Traverse les murs pâles. Chaque pomme échange les pâles et les solides.

quest_level_title-still-water = L’eau qui dort
quest_level_tip-still-water = Ne regarde qu’un serpent, jusqu’à ce que les deux se rapprochent.

quest_level_title-the-marsh-viper = La vipère du marais
quest_level_tip-the-marsh-viper = Toutes les cinq pommes, vous accélérez tous les deux.

quest_chapter_name-sky = Le Ciel

quest_level_title-above-the-clouds = Au-dessus des nuages
quest_level_tip-above-the-clouds = Rien ne peut te faire mal. Va au plus court.

quest_level_title-swallows = Hirondelles
quest_level_tip-swallows = Les oiseaux ne passent jamais les bords, mais toi, si.

quest_level_title-star-keys = La clé des étoiles
quest_level_tip-star-keys = La clé brille dans le noir. Ne fonce pas dans la lune.

quest_level_title-island-hopping = D’île en île
quest_level_tip-island-hopping = Chaque numéro est une paire de portails. Prends le plus proche.

quest_level_title-trade-winds = Le vent tourne
quest_level_tip-trade-winds = Chaque virage laisse une flèche. Une flèche te fait tourner une fois.

quest_level_title-hailstorm = Averse de grêle
quest_level_tip-hailstorm = Les pommes arrivent de partout. Garde de la place.

quest_level_title-dragons-breath = Souffle de dragon
quest_level_tip-dragons-breath = Tu laisses de la pierre derrière toi. Mange un piment pour la brûler.

quest_level_title-the-elder-dragon = Le dragon ancestral
quest_level_tip-the-elder-dragon = Au départ, ton dragon est le plus grand. Attaque avant que l’autre grandisse !
