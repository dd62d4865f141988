quest_chapter_name-orchard = Der Obstgarten

quest_level_title-first-bite = Der erste Biss
quest_level_tip-first-bite = Folge den Äpfeln. An einer Wand wartest du hier nur.

quest_level_title-garden-paths = Gartenwege
quest_level_tip-garden-paths = Ab jetzt ist nach einem Crash Schluss. Erst außen herum, dann in die Mitte.

quest_level_title-over-the-edge = Über den Rand
quest_level_tip-over-the-edge = Kriech über den Rand, um zur nächsten Wiese zu kommen.

quest_level_title-prize-pumpkin = Der Riesenkürbis
quest_level_tip-prize-pumpkin = Hier gibt es Sterne für Punkte. Große Äpfel bringen fünf.

quest_level_title-butterflies = Schmetterlinge
quest_level_tip-butterflies = Kriech dahin, wo der Apfel gleich ist, nicht wo er jetzt ist.

quest_level_title-windfall = Fallobst
quest_level_tip-windfall = Du wächst schnell, also lass dir Platz zum Wenden.

quest_level_title-join-the-dots = Von Punkt zu Punkt
quest_level_tip-join-the-dots = Such schon die nächste Zahl, bevor du bei dieser bist.

quest_level_title-the-grass-snake = Die Ringelnatter
quest_level_tip-the-grass-snake = Halte länger durch als sie. Oder werde größer und ramm sie Kopf an Kopf.

quest_chapter_name-castle = Die Burg

quest_level_title-lock-and-key = Schloss und Riegel
quest_level_tip-lock-and-key = Hol zuerst den Schlüssel. Ein Schloss ist wie eine Wand.

quest_level_title-shield-wall = Schildwall
quest_level_tip-shield-wall = Jeder Apfel hat eine offene Seite.

quest_level_title-secret-passages = Geheimgänge
quest_level_tip-secret-passages = Schau erst, wo du herauskommst, bevor du hineinkriechst.

quest_level_title-falling-masonry = Einsturzgefahr
quest_level_tip-falling-masonry = Beeil dich! Das Dach kommt runter.

quest_level_title-a-mouse-in-the-pantry = Maus im Haus
quest_level_tip-a-mouse-in-the-pantry = Alle fünf Äpfel kommt eine Maus. Fang sie!

quest_level_title-the-dungeon = Das Verlies
quest_level_tip-the-dungeon = Äpfel leuchten. Merk dir die Türen dazwischen.

quest_level_title-siege = Belagerung
quest_level_tip-siege = Nur Feuer knackt diese Mauer. Friss die Chili in ihrer Nähe.

quest_level_title-two-knights = Zwei Ritter
quest_level_tip-two-knights = Lass die beiden kämpfen und friss solange.

quest_chapter_name-temple = Der Tempel

quest_level_title-heads-and-tails = Hals über Kopf
quest_level_tip-heads-and-tails = Jeder Apfel tauscht Kopf und Schweif. So kommst du aus Sackgassen.

quest_level_title-offerings = Opfergaben
quest_level_tip-offerings = Stell dich hinter jede Kiste und schieb sie auf eine Marke.

quest_level_title-one-way-streets = Einbahnstraßen
quest_level_tip-one-way-streets = Schau, wohin die Pfeile führen, bevor du sie betrittst.

quest_level_title-sluices = Schleusenfahrt
quest_level_tip-sluices = Eine Schleuse versetzt dich einen Schritt zur Seite.

quest_level_title-small-loops-first = Klein anfangen
quest_level_tip-small-loops-first = Nimm die kleinen Schleifen zuerst, solange du kurz bist.

quest_level_title-one-stroke = In einem Zug
quest_level_tip-one-stroke = Dein Schweif rückt nur nach, wenn du über eine Brücke kriechst.

quest_level_title-the-stone-garden = Der Steingarten
quest_level_tip-the-stone-garden = Jeder Apfel lässt Steine zurück, wo dein Körper war.

quest_level_title-the-guardian = Der Wächter
quest_level_tip-the-guardian = Er bewegt sich nur, wenn du es tust. Werde größer und kreise ihn ein.

quest_chapter_name-marsh = Der Sumpf

quest_level_title-lodestone = Magnetstein
quest_level_tip-lodestone = Äpfel kommen zu dir, aber nicht durch Blöcke.

quest_level_title-toadstools = Giftpilze
quest_level_tip-toadstools = Friss die roten. Halte dich von den anderen fern.

quest_level_title-loose-weave = Lockere Maschen
quest_level_tip-loose-weave = Wird es eng, schlüpf durch eine Lücke in deinem Körper.

quest_level_title-minefield = Minenfeld
quest_level_tip-minefield = Kriech geradeaus an Minen vorbei. Kehr nie neben einer um.

quest_level_title-brambles = Dornenhecke
quest_level_tip-brambles = Du hast Stacheln! Kriech nicht direkt neben dir her.

quest_level_title-will-o-the-wisp = Irrlicht
quest_level_tip-will-o-the-wisp = Gleite durch blasse Wände. Jeder Apfel tauscht blass und fest.

quest_level_title-still-water = Stilles Wasser
quest_level_tip-still-water = Achte nur auf eine Schlange, bis sich beide nahe kommen.

quest_level_title-the-marsh-viper = Die Sumpfviper
quest_level_tip-the-marsh-viper = Alle fünf Äpfel werdet ihr beide schneller.

quest_chapter_name-sky = Der Himmel

quest_level_title-above-the-clouds = Über den Wolken
quest_level_tip-above-the-clouds = Dir kann nichts passieren. Nimm den geraden Weg.

quest_level_title-swallows = Schwalben
quest_level_tip-swallows = Die Vögel können nicht über den Rand. Du schon.

quest_level_title-star-keys = Sternenschlüssel
quest_level_tip-star-keys = Der Schlüssel leuchtet im Dunkeln. Krach nicht gegen den Mond.

quest_level_title-island-hopping = Inselhüpfen
quest_level_tip-island-hopping = Jede Zahl ist ein Portalpaar. Nimm das nähere Ende.

quest_level_title-trade-winds = Rückenwind
quest_level_tip-trade-winds = Jede Kurve hinterlässt einen Pfeil. Er lenkt dich einmal um.

quest_level_title-hailstorm = Hagelsturm
quest_level_tip-hailstorm = Äpfel kommen von allen Seiten. Lass dir Platz.

quest_level_title-dragons-breath = Drachenatem
quest_level_tip-dragons-breath = Du lässt Steine zurück. Friss eine Chili und brenn dich durch.

quest_level_title-the-elder-dragon = Der Urdrache
quest_level_tip-the-elder-dragon = Du startest größer. Greif an, bevor er wächst!
