quest_chapter_name-orchard = Сад

quest_level_title-first-bite = Первый укус
quest_level_tip-first-bite = Ползи за яблоками. Здесь стена тебя просто остановит.

quest_level_title-garden-paths = Садовые дорожки
quest_level_tip-garden-paths = Теперь врежешься — проиграешь. Ползи по кругу и закончи в центре.

quest_level_title-over-the-edge = Через край
quest_level_tip-over-the-edge = Уползи за край — попадёшь на соседнюю грядку.

quest_level_title-prize-pumpkin = Чудо-тыква
quest_level_tip-prize-pumpkin = Здесь звёзды дают за очки. Большое яблоко — это пять очков.

quest_level_title-butterflies = Бабочки
quest_level_tip-butterflies = Ползи не туда, где яблоко сейчас, а туда, где оно будет.

quest_level_title-windfall = Яблокопад
quest_level_tip-windfall = Расти будешь быстро, так что оставляй место для поворота.

quest_level_title-join-the-dots = От точки к точке
quest_level_tip-join-the-dots = Ищи следующее число заранее, пока ползёшь к этому.

quest_level_title-the-grass-snake = Уж
quest_level_tip-the-grass-snake = Продержись дольше него. Или стань длиннее и бей лоб в лоб.

quest_chapter_name-castle = Замок

quest_level_title-lock-and-key = Под замком
quest_level_tip-lock-and-key = Сначала возьми ключ. Замок твёрдый, как стена.

quest_level_title-shield-wall = Стена щитов
quest_level_tip-shield-wall = У каждого яблока открыта одна сторона.

quest_level_title-secret-passages = Потайные ходы
quest_level_tip-secret-passages = Прежде чем нырнуть, посмотри, где вынырнешь.

quest_level_title-falling-masonry = Обвал
quest_level_tip-falling-masonry = Скорее! Крыша рушится.

quest_level_title-a-mouse-in-the-pantry = Мышь в кладовке
quest_level_tip-a-mouse-in-the-pantry = Каждые пять яблок выбегает мышь. Лови её!

quest_level_title-the-dungeon = Подземелье
quest_level_tip-the-dungeon = Яблоки светятся. Запоминай двери между ними.

quest_level_title-siege = Осада
quest_level_tip-siege = Эту стену пробьёт только огонь. Съешь перчик рядом с ней.

quest_level_title-two-knights = Два рыцаря
quest_level_tip-two-knights = Пусть дерутся между собой, а ты пока ешь.

quest_chapter_name-temple = Храм

quest_level_title-heads-and-tails = Задом наперёд
quest_level_tip-heads-and-tails = Каждое яблоко меняет местами голову и хвост. Так можно выбраться из тупика.

quest_level_title-offerings = Дары
quest_level_tip-offerings = Заходи к ящику сзади и толкай его на метку.

quest_level_title-one-way-streets = Только вперёд
quest_level_tip-one-way-streets = Сначала посмотри, куда ведут стрелки, а потом заползай.

quest_level_title-sluices = Через шлюзы
quest_level_tip-sluices = Шлюз сдвигает тебя на шаг вбок.

quest_level_title-small-loops-first = Петелька за петелькой
quest_level_tip-small-loops-first = Начни с маленьких петель, пока змейка короткая.

quest_level_title-one-stroke = Одним росчерком
quest_level_tip-one-stroke = Твой хвост движется, только пока ты ползёшь по мосту.

quest_level_title-the-stone-garden = Сад камней
quest_level_tip-the-stone-garden = Каждое яблоко оставляет камни там, где было твоё тело.

quest_level_title-the-guardian = Страж
quest_level_tip-the-guardian = Он ходит, только когда ходишь ты. Подрасти и загони его в ловушку.

quest_chapter_name-marsh = Болото

quest_level_title-lodestone = Магнитный камень
quest_level_tip-lodestone = Яблоки тянутся к тебе, но сквозь блоки не проходят.

quest_level_title-toadstools = Поганки
quest_level_tip-toadstools = Ешь красные. От остальных держись подальше.

quest_level_title-loose-weave = Дырявая сеть
quest_level_tip-loose-weave = Если тесно, ныряй в просвет в своём теле.

quest_level_title-minefield = Минное поле
quest_level_tip-minefield = Проползай мимо мины по прямой. Не разворачивайся рядом с ней.

quest_level_title-brambles = Колючки
quest_level_tip-brambles = У тебя шипы! Не ползи вплотную к себе.

quest_level_title-will-o-the-wisp = Блуждающий огонёк
quest_level_tip-will-o-the-wisp = Проходи сквозь бледные стены. С каждым яблоком бледнеют другие.

quest_level_title-still-water = Тихий омут
quest_level_tip-still-water = Следи за одной змейкой, пока они не сблизятся.

quest_level_title-the-marsh-viper = Болотная гадюка
quest_level_tip-the-marsh-viper = Каждые пять яблок вы ускоряетесь вместе.

quest_chapter_name-sky = Небо

quest_level_title-above-the-clouds = Выше облаков
quest_level_tip-above-the-clouds = Тебе ничто не страшно. Лети напрямик.

quest_level_title-swallows = Ласточки
quest_level_tip-swallows = Птицы за край не улетают, а ты можешь.

quest_level_title-star-keys = Звёздные ключи
quest_level_tip-star-keys = Ключ светится в темноте. Не врежься в луну.

quest_level_title-island-hopping = С острова на остров
quest_level_tip-island-hopping = Каждое число — это пара порталов. Выбирай ближний.

quest_level_title-trade-winds = Попутный ветер
quest_level_tip-trade-winds = Каждый поворот оставляет стрелку. Она повернёт тебя один раз.

quest_level_title-hailstorm = Град
quest_level_tip-hailstorm = Яблоки летят со всех сторон. Оставляй себе место.

quest_level_title-dragons-breath = Дыхание дракона
quest_level_tip-dragons-breath = За тобой остаются камни. Съешь перчик и прожги их.

quest_level_title-the-elder-dragon = Древний дракон
quest_level_tip-the-elder-dragon = На старте ты длиннее. Нападай, пока он не вырос!
