twist_name-wrap = Насквозь
twist_in_sentence-wrap = насквозь
twist_tagline-wrap = Проходи сквозь края
twist_summary-wrap = Уползи за один край — и появишься с другого.
twist_conflict-wrap_box = фишке «Насквозь» нужен открытый край, а в «Коробке» его нет.

twist_name-big = Гигант
twist_in_sentence-big = гигант
twist_tagline-big = Большое яблоко даёт 5 очков
twist_summary-big = После пяти маленьких яблок появляется большое, на пять очков.
twist_conflict-big_versus = большое яблоко даёт больше очков, а в матче очков нет.
gauge_label-big = До большого

twist_name-flying = Полёт
twist_in_sentence-flying = полёт
twist_tagline-flying = Яблоки летают
twist_summary-flying = Яблоки летают и от всего отскакивают.
piece_name-wings = летает

twist_name-levels = Разгон
twist_in_sentence-levels = разгон
twist_tagline-levels = Всё быстрее и быстрее
twist_summary-levels = Каждые пять яблок ты ускоряешься.
gauge_label-levels = Темп
event_message-sped_up = Быстрее!

twist_name-bonus = Бонус
twist_in_sentence-bonus = бонус
twist_tagline-bonus = Лови бонус, скорее!
twist_summary-bonus = С каждым пятым яблоком прибегает зверёк. Чем быстрее поймаешь, тем больше очков.
twist_conflict-bonus_versus = зверёк даёт только очки, а в матче очков нет.
gauge_label-bonus = Бонус
piece_name-bonus_creature = бонус
piece_title-bonus_creature = Бонус
event_message-bonus_caught = Бонус!

twist_name-blocks = Блоки
twist_in_sentence-blocks = блоки
twist_tagline-blocks = Яблоки оставляют блоки
twist_summary-blocks = Каждое второе яблоко добавляет блок.

twist_name-portal = Портал
twist_in_sentence-portal = портал
twist_tagline-portal = Прыгай от яблока к яблоку
twist_summary-portal = Яблоки появляются парами. Съешь одно — вынырнешь у другого.
piece_name-portal = портал
event_message-portal_crossed = Через портал.

twist_name-twin = Кувырок
twist_in_sentence-twin = кувырок
twist_tagline-twin = Хвост становится головой
twist_summary-twin = Каждое яблоко меняет местами голову и хвост.
event_message-ends_swapped = Голова и хвост поменялись местами.

twist_name-gentle = Тормоза
twist_in_sentence-gentle = тормоза
twist_tagline-gentle = У стены ты ждёшь
twist_summary-gentle = Ты не врезаешься, а ждёшь — пока есть куда свернуть.
twist_conflict-gentle_versus = в матче змейки не могут ждать друг друга.

twist_name-statue = Статуя
twist_in_sentence-statue = статуя
twist_tagline-statue = За тобой — каменная змейка
twist_summary-statue = Каждое яблоко оставляет каменную копию твоего тела. Потом она рассыпается.
piece_name-stone = камень
piece_crash-stone = Змейка врезалась в камень.
piece_name-cracked_stone = треснувший камень
piece_crash-cracked_stone = Змейка врезалась в камень.

twist_name-mines = Мины
twist_in_sentence-mines = мины
twist_tagline-mines = Держись подальше от мин
twist_summary-mines = Каждое яблоко ставит мину. Окажешься рядом — у тебя три шага, чтобы удрать.
piece_name-mine = мина
piece_title-mine = Мина
piece_crash-mine = Змейка налетела на мину.
piece_name-lit_mine = горящая мина
piece_title-lit_mine = Горящая мина
piece_crash-lit_mine = Змейка налетела на мину.
piece_name-exploding_mine = горящая мина
piece_title-exploding_mine = Горящая мина
piece_crash-exploding_mine = Рядом с тобой взорвалась мина.
event_message-mine_lit = Фитиль горит!
event_message-mine_exploded = Мина взорвалась.

twist_name-mirror = Зеркало
twist_in_sentence-mirror = зеркало
twist_tagline-mirror = Рули двумя змейками сразу
twist_summary-mirror = Вторая змейка повторяет за тобой. Обе едят, и обе могут врезаться.
twist_conflict-mirror_portal = портал выбросил бы одну змейку из зеркала.
twist_conflict-mirror_versus = в матче у каждого игрока одна змейка.
piece_name-pivot = центр зеркала
piece_crash-pivot = Змейка врезалась в центр зеркала.

twist_name-harvest = Урожай
twist_in_sentence-harvest = урожай
twist_tagline-harvest = Яблоки повсюду!
twist_summary-harvest = Первое яблоко превращается в 24, и они не кончаются.
event_message-harvest_started = Урожай!

twist_name-dice = Кубик
twist_in_sentence-dice = кубик
twist_tagline-dice = От одного до шести яблок
twist_summary-dice = Съешь последнее яблоко — выпадет от одного до шести новых.
twist_conflict-dice_harvest = и «Кубик», и «Урожай» решают, сколько яблок на поле.
gauge_label-dice = Ещё яблок
event_message-dice_thrown = Новые яблоки!

twist_name-shields = Щиты
twist_in_sentence-shields = щиты
twist_tagline-shields = Найди открытую сторону
twist_summary-shields = У яблок бывает до трёх щитов. Найди, откуда подобраться.
twist_conflict-shields_flying = щиты влетали бы в змейку без предупреждения.
piece_name-shield = щит
piece_crash-shield = Змейка врезалась в щит яблока.

twist_name-gaps = Просветы
twist_in_sentence-gaps = просветы
twist_tagline-gaps = Ныряй в свои просветы
twist_summary-gaps = В твоём теле есть просветы, сквозь них можно проползти. Растёшь ты вдвое быстрее.

twist_name-fire = Огонь
twist_in_sentence-fire = огонь
twist_tagline-fire = Съешь перчик и дыши огнём
twist_summary-fire = Каждое четвёртое яблоко — перчик. Прожигай блоки и даже себя.
gauge_label-fire = Огонь
piece_name-chilli = перчик
piece_title-chilli = Перчик
ornament_status-flame = Ты дышишь огнём.
ornament_status-embers = Огонь гаснет.
event_message-fire_started = Огонь!
event_message-fire_burnt_through = Путь прожжён.
event_message-fire_cut_tail = Твой хвост сгорел.

twist_name-crates = Ящики
twist_in_sentence-crates = ящики
twist_tagline-crates = Толкай ящик на метку
twist_summary-crates = Каждое яблоко лежит в ящике. Затолкай его на метку, и он откроется.
twist_conflict-crates_big = большое яблоко не влезет в ящик.
twist_conflict-crates_shields = щиты не дали бы толкать ящик.
piece_name-crate = ящик
piece_title-crate = Ящик
piece_crash-crate = Змейка врезалась в застрявший ящик.
piece_name-crate_target = метка
piece_title-crate_target = Метка
event_message-crate_opened = Ящик открыт.
event_message-crate_target_moved = Метка переместилась.

twist_name-phase = Мираж
twist_in_sentence-phase = мираж
twist_tagline-phase = Проходи сквозь бледное
twist_summary-phase = Проходи сквозь бледное. Каждое яблоко меняет местами бледное и твёрдое.
event_message-dimensions_swapped = Бледное и твёрдое поменялись.

twist_name-arrows = Стрелки
twist_in_sentence-arrows = стрелки
twist_tagline-arrows = Стрелки тебя поворачивают
twist_summary-arrows = Каждый поворот оставляет стрелку. Вернёшься — она тебя повернёт.
piece_name-arrow = стрелка

twist_name-bridges = Мосты
twist_in_sentence-bridges = мосты
twist_tagline-bridges = По мосту над своим хвостом
twist_summary-bridges = Каждое второе яблоко добавляет мост, где можно пересечь своё тело.
piece_name-bridge = мост
piece_title-bridge = Мост

twist_name-gates = Шлюзы
twist_in_sentence-gates = шлюзы
twist_tagline-gates = Шлюзы сдвигают тебя вбок
twist_summary-gates = Каждое второе яблоко добавляет шлюз. Он сдвигает тебя на шаг вбок.
twist_conflict-gates_mirror = шлюз выбросил бы одну змейку из зеркала.
piece_name-gate = шлюз
piece_crash-gate = Змейка врезалась в столб шлюза.

twist_name-spikes = Шипы
twist_in_sentence-spikes = шипы
twist_tagline-spikes = Берегись своих шипов
twist_summary-spikes = На твоём теле шипы, так что не ползи вплотную к нему.
piece_name-spike = шипы
piece_crash-spike = Змейка напоролась на свои шипы.

twist_name-poison = Яд
twist_in_sentence-poison = яд
twist_tagline-poison = Не ешь гнилое яблоко
twist_summary-poison = С каждым яблоком появляется гнилое. Съешь его — и какое-то время не сможешь рулить.
twist_conflict-poison_versus = в матче побеждает тот, кто лучше рулит, а яд отнимает руль.
piece_name-bad_apple = яд
piece_title-bad_apple = Яд
ornament_status-daze = Голова кружится.
event_message-poisoned = Отрава!

twist_name-magnet = Магнит
twist_in_sentence-magnet = магнит
twist_tagline-magnet = Яблоки тянутся к тебе
twist_summary-magnet = Яблоки движутся к твоей голове.
twist_conflict-magnet_shields = магнит притягивал бы щиты прямо в змейку.

twist_name-night = Ночь
twist_in_sentence-night = ночь
twist_tagline-night = Играй в темноте
twist_summary-night = Видно только то, что рядом с тобой или с яблоком. Ешь, и станет светлее.
gauge_label-night = Свет

twist_name-keys = Ключи
twist_in_sentence-keys = ключи
twist_tagline-keys = Сначала возьми ключ
twist_summary-keys = Каждое яблоко под замком. Сначала возьми ключ.
piece_name-lock = замок
piece_title-lock = Замок
piece_crash-lock = Змейка врезалась в замок.
piece_name-key = ключ
piece_title-key = Ключ
event_message-apple_unlocked = Открыто.

twist_name-zen = Дзен
twist_in_sentence-zen = дзен
twist_tagline-zen = Проиграть невозможно
twist_summary-zen = Тебе ничто не страшно. Играй, пока не надоест.
twist_conflict-zen_gentle = в «Дзене» не во что врезаться, и «Тормоза» не нужны.
twist_conflict-zen_statue = в «Дзене» ты проходишь сквозь статуи.
twist_conflict-zen_mines = в «Дзене» мины безвредны.
twist_conflict-zen_shields = в «Дзене» ты проходишь сквозь щиты.
twist_conflict-zen_gaps = в «Дзене» ты проходишь сквозь тело и без просветов.
twist_conflict-zen_fire = в «Дзене» нет преград, и огню нечего жечь.
twist_conflict-zen_bridges = в «Дзене» ты проходишь сквозь тело и без мостов.
twist_conflict-zen_spikes = в «Дзене» шипы безвредны.
twist_conflict-zen_versus = в «Дзене» никто не смог бы проиграть раунд.

twist_name-tally = 1-2-3
twist_in_sentence-tally = 1-2-3
twist_tagline-tally = Ешь яблоки по порядку
twist_summary-tally = На пяти яблоках числа. Ешь их по порядку.
twist_conflict-tally_harvest = и «1-2-3», и «Урожай» решают, сколько яблок на поле.
twist_conflict-tally_dice = и «1-2-3», и «Кубик» решают, сколько яблок на поле.
twist_conflict-tally_phase = и «1-2-3», и «Мираж» решают, какое яблоко следующее.
piece_name-number = номер
