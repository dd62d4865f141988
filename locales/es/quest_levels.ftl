quest_chapter_name-orchard = El Huerto

quest_level_title-first-bite = Primer bocado
quest_level_tip-first-bite = Sigue las manzanas. Aquí los muros solo te hacen esperar.

quest_level_title-garden-paths = Paseo por el jardín
quest_level_tip-garden-paths = Desde ahora, si chocas, pierdes. Da la vuelta y termina en el centro.

quest_level_title-over-the-edge = Más allá del borde
quest_level_tip-over-the-edge = Sal por un borde para llegar al siguiente campo.

quest_level_title-prize-pumpkin = Calabaza de concurso
quest_level_tip-prize-pumpkin = Aquí las estrellas se ganan con puntos. Las manzanas grandes dan cinco.

quest_level_title-butterflies = Mariposas
quest_level_tip-butterflies = Ve adonde estará la manzana, no adonde está.

quest_level_title-windfall = Fruta madura
quest_level_tip-windfall = Vas a crecer rápido, así que deja espacio para girar.

quest_level_title-join-the-dots = Une los puntos
quest_level_tip-join-the-dots = Busca el siguiente número antes de llegar a este.

quest_level_title-the-grass-snake = La culebra
quest_level_tip-the-grass-snake = Aguanta más que ella. O crece más y dale un cabezazo.

quest_chapter_name-castle = El Castillo

quest_level_title-lock-and-key = Bajo llave
quest_level_tip-lock-and-key = Primero, la llave. Un candado es como un muro.

quest_level_title-shield-wall = Muro de escudos
quest_level_tip-shield-wall = Cada manzana tiene un lado abierto.

quest_level_title-secret-passages = Pasadizos secretos
quest_level_tip-secret-passages = Antes de entrar, mira por dónde vas a salir.

quest_level_title-falling-masonry = ¡Derrumbe!
quest_level_tip-falling-masonry = ¡Rápido! El techo se viene abajo.

quest_level_title-a-mouse-in-the-pantry = Un ratón en la despensa
quest_level_tip-a-mouse-in-the-pantry = Cada cinco manzanas sale un ratón. ¡Atrápalo!

quest_level_title-the-dungeon = La mazmorra
quest_level_tip-the-dungeon = Las manzanas brillan. Recuerda las puertas que hay entre ellas.

quest_level_title-siege = Asedio
quest_level_tip-siege = Solo el fuego rompe este muro. Cómete el chile cerca de él.

quest_level_title-two-knights = Dos caballeros
quest_level_tip-two-knights = Deja que se peleen y aprovecha para comer.

quest_chapter_name-temple = El Templo

quest_level_title-heads-and-tails = Cara o cola
quest_level_tip-heads-and-tails = Cada manzana intercambia cabeza y cola. Así sales de los callejones.

quest_level_title-offerings = Ofrendas
quest_level_tip-offerings = Ponte detrás de cada caja y empújala hasta una marca.

quest_level_title-one-way-streets = Sentido único
quest_level_tip-one-way-streets = Mira adónde llevan las flechas antes de pisarlas.

quest_level_title-sluices = Esclusas
quest_level_tip-sluices = Una compuerta te mueve un paso hacia un lado.

quest_level_title-small-loops-first = De menos a más
quest_level_tip-small-loops-first = Da primero las vueltas pequeñas, antes de crecer.

quest_level_title-one-stroke = De un solo trazo
quest_level_tip-one-stroke = Tu cola solo avanza mientras cruzas un puente.

quest_level_title-the-stone-garden = El jardín de piedra
quest_level_tip-the-stone-garden = Cada manzana deja piedra donde estaba tu cuerpo.

quest_level_title-the-guardian = El guardián
quest_level_tip-the-guardian = Solo se mueve si tú te mueves. Crece más y enciérralo.

quest_chapter_name-marsh = El Pantano

quest_level_title-lodestone = Piedra imán
quest_level_tip-lodestone = Las manzanas vienen hacia ti, pero no atraviesan bloques.

quest_level_title-toadstools = Hongos traicioneros
quest_level_tip-toadstools = Cómete los rojos. Aléjate de los demás.

quest_level_title-loose-weave = Como un colador
quest_level_tip-loose-weave = Si no hay espacio, pasa por un hueco de tu cuerpo.

quest_level_title-minefield = Campo minado
quest_level_tip-minefield = Pasa de largo junto a las minas. Nunca des la vuelta a su lado.

quest_level_title-brambles = Zarzas
quest_level_tip-brambles = ¡Tienes púas! No pases rozando tu cuerpo.

quest_level_title-will-o-the-wisp = Luces fantasma
quest_level_tip-will-o-the-wisp = Atraviesa los muros pálidos. Cada manzana cambia cuáles lo son.

quest_level_title-still-water = Aguas quietas
quest_level_tip-still-water = Fíjate en una sola serpiente, hasta que las dos se acerquen.

quest_level_title-the-marsh-viper = La víbora del pantano
quest_level_tip-the-marsh-viper = Cada cinco manzanas, las dos serpientes van más rápido.

quest_chapter_name-sky = El Cielo

quest_level_title-above-the-clouds = Sobre las nubes
quest_level_tip-above-the-clouds = Nada te hace daño. Ve por el camino más recto.

quest_level_title-swallows = Golondrinas
quest_level_tip-swallows = Los pájaros nunca cruzan los bordes, pero tú sí puedes.

quest_level_title-star-keys = Llaves estelares
quest_level_tip-star-keys = La llave brilla en la oscuridad. No choques con la luna.

quest_level_title-island-hopping = De isla en isla
quest_level_tip-island-hopping = Cada número es un par de portales. Entra por el más cercano.

quest_level_title-trade-winds = Viento en popa
quest_level_tip-trade-winds = Cada giro deja una flecha. Cada flecha te hace girar una vez.

quest_level_title-hailstorm = Granizada
quest_level_tip-hailstorm = Llegan manzanas por todos lados. Déjate espacio.

quest_level_title-dragons-breath = Aliento de dragón
quest_level_tip-dragons-breath = Vas dejando piedra. Come un chile para atravesarla con fuego.

quest_level_title-the-elder-dragon = El dragón ancestral
quest_level_tip-the-elder-dragon = Empiezas más grande. ¡Ataca antes de que crezca!
