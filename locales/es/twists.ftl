twist_name-wrap = Sin bordes
twist_in_sentence-wrap = sin bordes
twist_tagline-wrap = Atraviesa los bordes
twist_summary-wrap = Sal por un borde y entra por el otro.
twist_conflict-wrap_box = Sin bordes necesita un borde abierto, y el laberinto corral no tiene ninguno.

twist_name-big = Gigante
twist_in_sentence-big = gigante
twist_tagline-big = Manzanas grandes de 5 puntos
twist_summary-big = Tras cinco manzanas pequeñas sale una grande, que vale cinco puntos.
twist_conflict-big_versus = una manzana grande da más puntos, y en una batalla no hay puntos.
gauge_label-big = Gigante en

twist_name-flying = Alas
twist_in_sentence-flying = alas
twist_tagline-flying = Las manzanas vuelan
twist_summary-flying = Las manzanas vuelan y rebotan en todo.
piece_name-wings = con alas

twist_name-levels = Acelerón
twist_in_sentence-levels = acelerón
twist_tagline-levels = Cada vez vas más rápido
twist_summary-levels = Cada cinco manzanas, vas más rápido.
gauge_label-levels = Nivel
event_message-sped_up = ¡Subes de nivel!

twist_name-bonus = Bonus
twist_in_sentence-bonus = bonus
twist_tagline-bonus = ¡Rápido, atrapa el bonus!
twist_summary-bonus = Cada cinco manzanas sale un animalito. Cuanto antes lo atrapes, más puntos.
twist_conflict-bonus_versus = el animalito solo da puntos, y en una batalla no hay puntos.
gauge_label-bonus = Bonus
piece_name-bonus_creature = bonus
piece_title-bonus_creature = Bonus
event_message-bonus_caught = ¡Bonus!

twist_name-blocks = Bloques
twist_in_sentence-blocks = bloques
twist_tagline-blocks = Las manzanas dejan bloques
twist_summary-blocks = Cada dos manzanas aparece un bloque.

twist_name-portal = Portal
twist_in_sentence-portal = portal
twist_tagline-portal = Salta de manzana en manzana
twist_summary-portal = Las manzanas van en pares. Cómete una y sales por la otra.
piece_name-portal = portal
event_message-portal_crossed = Cruzaste el portal.

twist_name-twin = Al revés
twist_in_sentence-twin = al revés
twist_tagline-twin = La cola pasa a ser la cabeza
twist_summary-twin = Cada manzana intercambia cabeza y cola.
event_message-ends_swapped = Cabeza y cola cambiadas.

twist_name-gentle = Calma
twist_in_sentence-gentle = calma
twist_tagline-gentle = Ante un muro, esperas
twist_summary-gentle = En vez de chocar, esperas, hasta que no quede salida.
twist_conflict-gentle_versus = en una batalla, ninguna serpiente puede esperar a las demás.

twist_name-statue = Estatua
twist_in_sentence-statue = estatua
twist_tagline-statue = Dejas una serpiente de piedra
twist_summary-statue = Cada manzana deja una copia de piedra de tu cuerpo. Después se rompe.
piece_name-stone = piedra
piece_crash-stone = Chocaste con una piedra.
piece_name-cracked_stone = piedra agrietada
piece_crash-cracked_stone = Chocaste con una piedra.

twist_name-mines = Minas
twist_in_sentence-mines = minas
twist_tagline-mines = Aléjate de las minas
twist_summary-mines = Cada manzana pone una mina. Si te acercas, tienes tres pasos para escapar.
piece_name-mine = mina
piece_title-mine = Mina
piece_crash-mine = Chocaste con una mina.
piece_name-lit_mine = mina encendida
piece_title-lit_mine = Mina encendida
piece_crash-lit_mine = Chocaste con una mina.
piece_name-exploding_mine = mina encendida
piece_title-exploding_mine = Mina encendida
piece_crash-exploding_mine = Una mina explotó a tu lado.
event_message-mine_lit = ¡Mina encendida!
event_message-mine_exploded = Explotó una mina.

twist_name-mirror = Espejo
twist_in_sentence-mirror = espejo
twist_tagline-mirror = Guía dos serpientes a la vez
twist_summary-mirror = Otra serpiente te imita. Las dos comen y las dos pueden chocar.
twist_conflict-mirror_portal = un portal sacaría a una serpiente del espejo.
twist_conflict-mirror_versus = en una batalla, cada jugador guía una sola serpiente.
piece_name-pivot = eje
piece_crash-pivot = Chocaste con el centro del espejo.

twist_name-harvest = Cosecha
twist_in_sentence-harvest = cosecha
twist_tagline-harvest = ¡Manzanas por todas partes!
twist_summary-harvest = La primera manzana se convierte en 24, y siguen saliendo más.
event_message-harvest_started = ¡Cosecha!

twist_name-dice = Dados
twist_in_sentence-dice = dados
twist_tagline-dice = Salen de una a seis manzanas
twist_summary-dice = Cómete la última manzana y salen de 1 a 6 más.
twist_conflict-dice_harvest = tanto Dados como Cosecha deciden cuántas manzanas hay.
gauge_label-dice = Quedan
event_message-dice_thrown = ¡Más manzanas!

twist_name-shields = Escudos
twist_in_sentence-shields = escudos
twist_tagline-shields = Busca el lado abierto
twist_summary-shields = Las manzanas tienen escudos hasta en tres lados. Busca por dónde entrar.
twist_conflict-shields_flying = los escudos volarían contra la serpiente sin avisar.
piece_name-shield = escudo
piece_crash-shield = Chocaste con el escudo de una manzana.

twist_name-gaps = Huecos
twist_in_sentence-gaps = huecos
twist_tagline-gaps = Cruza tu cuerpo por los huecos
twist_summary-gaps = Tu cuerpo tiene huecos por los que puedes pasar. Creces el doble de rápido.

twist_name-fire = Fuego
twist_in_sentence-fire = fuego
twist_tagline-fire = Come un chile y escupe fuego
twist_summary-fire = Cada cuarta manzana es un chile. Ábrete paso quemando bloques y hasta tu cuerpo.
gauge_label-fire = Fuego
piece_name-chilli = chile
piece_title-chilli = Chile
ornament_status-flame = Escupes fuego.
ornament_status-embers = El fuego se apaga.
event_message-fire_started = ¡Fuego!
event_message-fire_burnt_through = Obstáculo quemado.
event_message-fire_cut_tail = Se te quemó la cola.

twist_name-crates = Cajas
twist_in_sentence-crates = cajas
twist_tagline-crates = Empuja la caja a su marca
twist_summary-crates = Cada manzana viene en una caja. Empújala hasta una marca para abrirla.
twist_conflict-crates_big = una manzana grande no cabe en ninguna caja.
twist_conflict-crates_shields = los escudos no dejarían empujar la caja.
piece_name-crate = caja
piece_title-crate = Caja
piece_crash-crate = Chocaste con una caja atascada.
piece_name-crate_target = marca
piece_title-crate_target = Marca
event_message-crate_opened = La caja está abierta.
event_message-crate_target_moved = La marca cambió de lugar.

twist_name-phase = Espejismo
twist_in_sentence-phase = espejismo
twist_tagline-phase = Atraviesa las cosas pálidas
twist_summary-phase = Atraviesa lo pálido. Cada manzana intercambia lo pálido y lo sólido.
event_message-dimensions_swapped = Lo pálido y lo sólido se cambiaron.

twist_name-arrows = Flechas
twist_in_sentence-arrows = flechas
twist_tagline-arrows = Las flechas te hacen girar
twist_summary-arrows = Cada giro deja una flecha. Cuando vuelves, te hace girar.
piece_name-arrow = flecha

twist_name-bridges = Puentes
twist_in_sentence-bridges = puentes
twist_tagline-bridges = Pasa por encima de tu cola
twist_summary-bridges = Cada dos manzanas aparece un puente, donde puedes cruzar tu propio cuerpo.
piece_name-bridge = puente
piece_title-bridge = Puente

twist_name-gates = Compuertas
twist_in_sentence-gates = compuertas
twist_tagline-gates = Te cambian de carril
twist_summary-gates = Cada dos manzanas aparece una compuerta, que te mueve un paso hacia un lado.
twist_conflict-gates_mirror = una compuerta sacaría a una serpiente del espejo.
piece_name-gate = compuerta
piece_crash-gate = Chocaste con el poste de una compuerta.

twist_name-spikes = Púas
twist_in_sentence-spikes = púas
twist_tagline-spikes = Cuidado con tus propias púas
twist_summary-spikes = Tu cuerpo tiene púas, así que no pases rozándolo.
piece_name-spike = púas
piece_crash-spike = Chocaste con tus propias púas.

twist_name-poison = Veneno
twist_in_sentence-poison = veneno
twist_tagline-poison = No comas la manzana podrida
twist_summary-poison = Cada manzana viene con una podrida. Si te la comes, pierdes el control un rato.
twist_conflict-poison_versus = una batalla se gana guiando bien, y el veneno te quita el control.
piece_name-bad_apple = veneno
piece_title-bad_apple = Veneno
ornament_status-daze = Todo da vueltas.
event_message-poisoned = ¡Veneno!

twist_name-magnet = Imán
twist_in_sentence-magnet = imán
twist_tagline-magnet = Las manzanas vienen a ti
twist_summary-magnet = Las manzanas se mueven hacia tu cabeza.
twist_conflict-magnet_shields = un imán atraería los escudos contra la serpiente.

twist_name-night = Noche
twist_in_sentence-night = noche
twist_tagline-night = Juega a oscuras
twist_summary-night = Solo ves lo que está cerca de ti o de una manzana. Come para tener más luz.
gauge_label-night = Luz

twist_name-keys = Llaves
twist_in_sentence-keys = llaves
twist_tagline-keys = Primero, la llave
twist_summary-keys = Cada manzana tiene un candado. Consigue primero la llave.
piece_name-lock = candado
piece_title-lock = Candado
piece_crash-lock = Chocaste con un candado.
piece_name-key = llave
piece_title-key = Llave
event_message-apple_unlocked = Candado abierto.

twist_name-zen = Zen
twist_in_sentence-zen = zen
twist_tagline-zen = No puedes perder
twist_summary-zen = Nada te hace daño. Juega hasta que quieras parar.
twist_conflict-zen_gentle = en Zen no hay choques, así que Calma no tiene nada que evitar.
twist_conflict-zen_statue = en Zen se atraviesan las estatuas.
twist_conflict-zen_mines = en Zen las minas no hacen daño.
twist_conflict-zen_shields = en Zen se atraviesan los escudos.
twist_conflict-zen_gaps = en Zen se atraviesa el cuerpo sin necesidad de huecos.
twist_conflict-zen_fire = en Zen no estorba nada que el fuego pueda quemar.
twist_conflict-zen_bridges = en Zen se atraviesa el cuerpo sin necesidad de puentes.
twist_conflict-zen_spikes = en Zen las púas no hacen daño.
twist_conflict-zen_versus = en Zen nadie podría perder una ronda.

twist_name-tally = 1-2-3
twist_in_sentence-tally = 1-2-3
twist_tagline-tally = Come las manzanas en orden
twist_summary-tally = Hay cinco manzanas con número. Cómetelas en orden.
twist_conflict-tally_harvest = tanto 1-2-3 como Cosecha deciden cuántas manzanas hay.
twist_conflict-tally_dice = tanto 1-2-3 como Dados deciden cuántas manzanas hay.
twist_conflict-tally_phase = tanto 1-2-3 como Espejismo deciden qué manzana sigue.
piece_name-number = número
