twist_name-wrap = Sem bordas
twist_in_sentence-wrap = sem bordas
twist_tagline-wrap = Atravesse as bordas
twist_summary-wrap = Saia por uma borda e entre pela outra.
twist_conflict-wrap_box = Sem bordas precisa de uma borda aberta, e o labirinto cercado não tem nenhuma.

twist_name-big = Gigante
twist_in_sentence-big = gigante
twist_tagline-big = Maçãs grandes dão 5 pontos
twist_summary-big = Depois de cinco maçãs pequenas vem uma grande, que vale cinco pontos.
twist_conflict-big_versus = uma maçã grande vale mais pontos, e batalha não tem pontos.
gauge_label-big = Gigante em

twist_name-flying = Asas
twist_in_sentence-flying = asas
twist_tagline-flying = As maçãs voam
twist_summary-flying = As maçãs voam e quicam em tudo.
piece_name-wings = com asas

twist_name-levels = Arrancada
twist_in_sentence-levels = arrancada
twist_tagline-levels = Cada vez mais rápido
twist_summary-levels = A cada cinco maçãs, você acelera.
gauge_label-levels = Nível
event_message-sped_up = Subiu de nível!

twist_name-bonus = Bônus
twist_in_sentence-bonus = bônus
twist_tagline-bonus = Pegue o bônus, depressa!
twist_summary-bonus = A cada cinco maçãs, aparece um bichinho. Pegue rápido para ganhar mais pontos.
twist_conflict-bonus_versus = o bichinho só vale pontos, e batalha não tem pontos.
gauge_label-bonus = Bônus
piece_name-bonus_creature = bônus
piece_title-bonus_creature = Bônus
event_message-bonus_caught = Bônus!

twist_name-blocks = Blocos
twist_in_sentence-blocks = blocos
twist_tagline-blocks = As maçãs deixam blocos
twist_summary-blocks = A cada duas maçãs, aparece um bloco.

twist_name-portal = Portal
twist_in_sentence-portal = portal
twist_tagline-portal = Pule de maçã em maçã
twist_summary-portal = As maçãs vêm em pares. Coma uma e saia na outra.
piece_name-portal = portal
event_message-portal_crossed = Passou pelo portal.

twist_name-twin = Vira-vira
twist_in_sentence-twin = vira-vira
twist_tagline-twin = A cauda vira cabeça
twist_summary-twin = Cada maçã inverte cabeça e cauda.
event_message-ends_swapped = Cabeça e cauda trocadas.

twist_name-gentle = Calma
twist_in_sentence-gentle = calma
twist_tagline-gentle = Na parede, você espera
twist_summary-gentle = Em vez de bater, você espera, até não ter mais saída.
twist_conflict-gentle_versus = em uma batalha, nenhuma cobra pode esperar pelas outras.

twist_name-statue = Estátua
twist_in_sentence-statue = estátua
twist_tagline-statue = Você deixa uma cobra de pedra
twist_summary-statue = Cada maçã deixa uma cópia de pedra do seu corpo. Depois ela quebra.
piece_name-stone = pedra
piece_crash-stone = Você bateu em uma pedra.
piece_name-cracked_stone = pedra rachada
piece_crash-cracked_stone = Você bateu em uma pedra.

twist_name-mines = Minas
twist_in_sentence-mines = minas
twist_tagline-mines = Fique longe das minas
twist_summary-mines = Cada maçã põe uma mina. Se chegar perto, você tem três passos para fugir.
piece_name-mine = mina
piece_title-mine = Mina
piece_crash-mine = Você bateu em uma mina.
piece_name-lit_mine = mina acesa
piece_title-lit_mine = Mina acesa
piece_crash-lit_mine = Você bateu em uma mina.
piece_name-exploding_mine = mina acesa
piece_title-exploding_mine = Mina acesa
piece_crash-exploding_mine = Uma mina explodiu do seu lado.
event_message-mine_lit = Mina acesa!
event_message-mine_exploded = Uma mina explodiu.

twist_name-mirror = Espelho
twist_in_sentence-mirror = espelho
twist_tagline-mirror = Guie duas cobras de uma vez
twist_summary-mirror = Outra cobra imita você. As duas comem, e as duas podem bater.
twist_conflict-mirror_portal = um portal tiraria uma das cobras do espelho.
twist_conflict-mirror_versus = em uma batalha, cada jogador guia uma cobra só.
piece_name-pivot = eixo
piece_crash-pivot = Você bateu no meio do espelho.

twist_name-harvest = Colheita
twist_in_sentence-harvest = colheita
twist_tagline-harvest = Maçã para todo lado!
twist_summary-harvest = A primeira maçã vira 24, e não para de vir mais.
event_message-harvest_started = Colheita!

twist_name-dice = Dados
twist_in_sentence-dice = dados
twist_tagline-dice = Vêm de uma a seis maçãs
twist_summary-dice = Coma a última maçã, e surgem de 1 a 6 novas.
twist_conflict-dice_harvest = tanto Dados quanto Colheita decidem quantas maçãs aparecem.
gauge_label-dice = Restam
event_message-dice_thrown = Maçãs novas!

twist_name-shields = Escudos
twist_in_sentence-shields = escudos
twist_tagline-shields = Ache o lado aberto
twist_summary-shields = As maçãs têm escudos em até três lados. Ache a entrada.
twist_conflict-shields_flying = os escudos voariam para cima da cobra sem aviso.
piece_name-shield = escudo
piece_crash-shield = Você bateu no escudo de uma maçã.

twist_name-gaps = Brechas
twist_in_sentence-gaps = brechas
twist_tagline-gaps = Passe pelas suas brechas
twist_summary-gaps = Seu corpo tem brechas por onde dá para passar. Você cresce em dobro.

twist_name-fire = Fogo
twist_in_sentence-fire = fogo
twist_tagline-fire = Coma pimenta, cuspa fogo
twist_summary-fire = A cada quatro maçãs, uma é pimenta. Abra caminho queimando blocos, e até o próprio corpo.
gauge_label-fire = Fogo
piece_name-chilli = pimenta
piece_title-chilli = Pimenta
ornament_status-flame = Cuspindo fogo.
ornament_status-embers = O fogo está apagando.
event_message-fire_started = Fogo!
event_message-fire_burnt_through = Passou queimando.
event_message-fire_cut_tail = Sua cauda virou cinza.

twist_name-crates = Caixas
twist_in_sentence-crates = caixas
twist_tagline-crates = Empurre a caixa até a marca
twist_summary-crates = Cada maçã vem em uma caixa. Empurre até uma marca para abrir.
twist_conflict-crates_big = uma maçã grande não cabe em nenhuma caixa.
twist_conflict-crates_shields = os escudos não deixariam empurrar a caixa.
piece_name-crate = caixa
piece_title-crate = Caixa
piece_crash-crate = Você bateu em uma caixa emperrada.
piece_name-crate_target = marca
piece_title-crate_target = Marca
event_message-crate_opened = A caixa abriu.
event_message-crate_target_moved = A marca mudou de lugar.

twist_name-phase = Miragem
twist_in_sentence-phase = miragem
twist_tagline-phase = Atravesse o que está pálido
twist_summary-phase = Atravesse o que está pálido. Cada maçã inverte pálido e sólido.
event_message-dimensions_swapped = O pálido e o sólido trocaram.

twist_name-arrows = Setas
twist_in_sentence-arrows = setas
twist_tagline-arrows = As setas fazem você virar
twist_summary-arrows = Cada curva deixa uma seta. Quando você volta, ela faz você virar.
piece_name-arrow = seta

twist_name-bridges = Pontes
twist_in_sentence-bridges = pontes
twist_tagline-bridges = Passe por cima da sua cauda
twist_summary-bridges = A cada duas maçãs, aparece uma ponte, onde dá para cruzar o próprio corpo.
piece_name-bridge = ponte
piece_title-bridge = Ponte

twist_name-gates = Portões
twist_in_sentence-gates = portões
twist_tagline-gates = Portões mudam você de pista
twist_summary-gates = A cada duas maçãs, aparece um portão, que leva você um passo para o lado.
twist_conflict-gates_mirror = um portão tiraria uma das cobras do espelho.
piece_name-gate = portão
piece_crash-gate = Você bateu no poste de um portão.

twist_name-spikes = Espinhos
twist_in_sentence-spikes = espinhos
twist_tagline-spikes = Cuidado com seus espinhos
twist_summary-spikes = Seu corpo tem espinhos, então não passe raspando nele.
piece_name-spike = espinhos
piece_crash-spike = Você bateu nos próprios espinhos.

twist_name-poison = Veneno
twist_in_sentence-poison = veneno
twist_tagline-poison = Não coma a maçã podre
twist_summary-poison = Cada maçã vem com uma podre. Se comer essa, você perde o controle por um tempo.
twist_conflict-poison_versus = batalha se vence guiando, e o veneno tira o seu controle.
piece_name-bad_apple = veneno
piece_title-bad_apple = Veneno
ornament_status-daze = Tudo girando.
event_message-poisoned = Veneno!

twist_name-magnet = Ímã
twist_in_sentence-magnet = ímã
twist_tagline-magnet = As maçãs vêm até você
twist_summary-magnet = As maçãs andam na direção da sua cabeça.
twist_conflict-magnet_shields = um ímã puxaria os escudos para cima da cobra.

twist_name-night = Noite
twist_in_sentence-night = noite
twist_tagline-night = Jogue no escuro
twist_summary-night = Só dá para ver o que está perto de você ou de uma maçã. Coma para ter mais luz.
gauge_label-night = Luz

twist_name-keys = Chaves
twist_in_sentence-keys = chaves
twist_tagline-keys = Pegue a chave primeiro
twist_summary-keys = Cada maçã está trancada. Pegue a chave primeiro.
piece_name-lock = cadeado
piece_title-lock = Cadeado
piece_crash-lock = Você bateu em um cadeado.
piece_name-key = chave
piece_title-key = Chave
event_message-apple_unlocked = Cadeado aberto.

twist_name-zen = Zen
twist_in_sentence-zen = zen
twist_tagline-zen = Não tem como perder
twist_summary-zen = Nada machuca você. Jogue até querer parar.
twist_conflict-zen_gentle = no Zen não tem batida para a Calma evitar.
twist_conflict-zen_statue = no Zen você atravessa as estátuas.
twist_conflict-zen_mines = no Zen as minas não machucam.
twist_conflict-zen_shields = no Zen você atravessa os escudos.
twist_conflict-zen_gaps = no Zen você atravessa o corpo sem precisar de brechas.
twist_conflict-zen_fire = no Zen não fica nada no caminho para o fogo queimar.
twist_conflict-zen_bridges = no Zen você atravessa o corpo sem precisar de pontes.
twist_conflict-zen_spikes = no Zen os espinhos não machucam.
twist_conflict-zen_versus = no Zen ninguém perderia uma rodada.

twist_name-tally = 1-2-3
twist_in_sentence-tally = 1-2-3
twist_tagline-tally = Coma as maçãs na ordem
twist_summary-tally = Cinco maçãs têm números. Coma na ordem.
twist_conflict-tally_harvest = tanto 1-2-3 quanto Colheita decidem quantas maçãs aparecem.
twist_conflict-tally_dice = tanto 1-2-3 quanto Dados decidem quantas maçãs aparecem.
twist_conflict-tally_phase = tanto 1-2-3 quanto Miragem decidem qual é a próxima maçã.
piece_name-number = número
