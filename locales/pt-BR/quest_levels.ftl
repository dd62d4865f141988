quest_chapter_name-orchard = O Pomar

quest_level_title-first-bite = Primeira mordida
quest_level_tip-first-bite = Siga as maçãs. Aqui, a parede só faz você esperar.

quest_level_title-garden-paths = Passeio no jardim
quest_level_tip-garden-paths = De agora em diante, bateu, perdeu. Dê a volta e termine no meio.

quest_level_title-over-the-edge = Do lado de lá
quest_level_tip-over-the-edge = Saia por uma borda para chegar ao próximo campo.

quest_level_title-prize-pumpkin = Abóbora campeã
quest_level_tip-prize-pumpkin = Aqui, as estrelas vêm dos pontos. As maçãs grandes dão cinco.

quest_level_title-butterflies = Borboletas
quest_level_tip-butterflies = Vá para onde a maçã vai estar, não para onde ela está.

quest_level_title-windfall = Fruta no chão
quest_level_tip-windfall = Você vai crescer rápido, então deixe espaço para virar.

quest_level_title-join-the-dots = Ligue os pontos
quest_level_tip-join-the-dots = Procure o próximo número antes de chegar a este.

quest_level_title-the-grass-snake = A cobra-verde
quest_level_tip-the-grass-snake = Dure mais que ela. Ou fique maior e dê uma cabeçada.

quest_chapter_name-castle = O Castelo

quest_level_title-lock-and-key = A sete chaves
quest_level_tip-lock-and-key = Pegue a chave primeiro. Cadeado é igual a parede.

quest_level_title-shield-wall = Muralha de escudos
quest_level_tip-shield-wall = Cada maçã tem um lado aberto.

quest_level_title-secret-passages = Passagens secretas
quest_level_tip-secret-passages = Antes de entrar, veja onde você vai sair.

quest_level_title-falling-masonry = A casa caiu
quest_level_tip-falling-masonry = Depressa! O teto está desabando.

quest_level_title-a-mouse-in-the-pantry = Um rato na despensa
quest_level_tip-a-mouse-in-the-pantry = A cada cinco maçãs, aparece um rato. Pegue!

quest_level_title-the-dungeon = A masmorra
quest_level_tip-the-dungeon = As maçãs brilham. Lembre onde ficam as portas entre elas.

quest_level_title-siege = O cerco
quest_level_tip-siege = Só o fogo derruba esta parede. Coma a pimenta perto dela.

quest_level_title-two-knights = Dois cavaleiros
quest_level_tip-two-knights = Deixe os dois brigarem e, enquanto isso, coma.

quest_chapter_name-temple = O Templo

quest_level_title-heads-and-tails = Sem pé nem cabeça
quest_level_tip-heads-and-tails = Cada maçã inverte cabeça e cauda. Assim você escapa dos becos.

quest_level_title-offerings = Oferendas
quest_level_tip-offerings = Fique atrás de cada caixa e empurre até uma marca.

quest_level_title-one-way-streets = Mão única
quest_level_tip-one-way-streets = Veja aonde as setas levam antes de pisar nelas.

quest_level_title-sluices = Comportas
quest_level_tip-sluices = Um portão leva você um passo para o lado.

quest_level_title-small-loops-first = Voltinhas primeiro
quest_level_tip-small-loops-first = Faça as voltas pequenas primeiro, antes de crescer.

quest_level_title-one-stroke = De um traço só
quest_level_tip-one-stroke = Sua cauda só anda enquanto você cruza uma ponte.

quest_level_title-the-stone-garden = O jardim de pedra
quest_level_tip-the-stone-garden = Cada maçã deixa pedra onde seu corpo estava.

quest_level_title-the-guardian = O guardião
quest_level_tip-the-guardian = Ele só se mexe quando você se mexe. Cresça e cerque o guardião.

quest_chapter_name-marsh = O Pântano

quest_level_title-lodestone = Pedra-ímã
quest_level_tip-lodestone = As maçãs vêm até você, mas não atravessam blocos.

quest_level_title-toadstools = Cogumelos
quest_level_tip-toadstools = Coma os vermelhos. Fique longe dos outros.

quest_level_title-loose-weave = Feito peneira
quest_level_tip-loose-weave = Se faltar espaço, passe por uma brecha do seu corpo.

quest_level_title-minefield = Campo minado
quest_level_tip-minefield = Passe reto pelas minas. Nunca dê meia-volta ao lado de uma.

quest_level_title-brambles = Espinheiro
quest_level_tip-brambles = Você tem espinhos! Não passe raspando no próprio corpo.

quest_level_title-will-o-the-wisp = Fogo-fátuo
quest_level_tip-will-o-the-wisp = Atravesse as paredes pálidas. Cada maçã troca quais ficam pálidas.

quest_level_title-still-water = Águas paradas
quest_level_tip-still-water = Olhe para uma cobra só, até as duas chegarem perto.

quest_level_title-the-marsh-viper = A víbora do pântano
quest_level_tip-the-marsh-viper = A cada cinco maçãs, as duas cobras aceleram.

quest_chapter_name-sky = O Céu

quest_level_title-above-the-clouds = Acima das nuvens
quest_level_tip-above-the-clouds = Nada machuca você. Vá pelo caminho mais reto.

quest_level_title-swallows = Andorinhas
quest_level_tip-swallows = Os pássaros nunca cruzam a borda, mas você pode.

quest_level_title-star-keys = Chaves estelares
quest_level_tip-star-keys = A chave brilha no escuro. Não bata na lua.

quest_level_title-island-hopping = De ilha em ilha
quest_level_tip-island-hopping = Cada número é um par de portais. Entre no mais próximo.

quest_level_title-trade-winds = De vento em popa
quest_level_tip-trade-winds = Cada curva deixa uma seta. Cada seta faz você virar uma vez.

quest_level_title-hailstorm = Chuva de granizo
quest_level_tip-hailstorm = Vem maçã de todo lado. Deixe espaço livre.

quest_level_title-dragons-breath = Bafo de dragão
quest_level_tip-dragons-breath = Você deixa pedra para trás. Coma uma pimenta para abrir caminho com fogo.

quest_level_title-the-elder-dragon = O dragão ancião
quest_level_tip-the-elder-dragon = Você começa maior. Ataque antes que ele cresça!
