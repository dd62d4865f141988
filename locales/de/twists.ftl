twist_name-wrap = Randlos
twist_in_sentence-wrap = Randlos
twist_tagline-wrap = Durch die Ränder kriechen
twist_summary-wrap = Kriech an einem Rand hinaus und am anderen wieder herein.
twist_conflict-wrap_box = Randlos braucht einen offenen Rand, und das Labyrinth Box hat keinen.

twist_name-big = Riesig
twist_in_sentence-big = Riesig
twist_tagline-big = Große Äpfel geben 5 Punkte
twist_summary-big = Nach fünf kleinen Äpfeln kommt ein großer, der fünf Punkte bringt.
twist_conflict-big_versus = Ein großer Apfel bringt mehr Punkte, und im Match gibt es keine.
gauge_label-big = Riese in

twist_name-flying = Flügel
twist_in_sentence-flying = Flügel
twist_tagline-flying = Die Äpfel fliegen
twist_summary-flying = Äpfel fliegen und prallen überall ab.
piece_name-wings = fliegt

twist_name-levels = Turbo
twist_in_sentence-levels = Turbo
twist_tagline-levels = Du wirst immer schneller
twist_summary-levels = Alle fünf Äpfel wirst du schneller.
gauge_label-levels = Stufe
event_message-sped_up = Nächste Stufe!

twist_name-bonus = Bonus
twist_in_sentence-bonus = Bonus
twist_tagline-bonus = Schnapp dir den Bonus!
twist_summary-bonus = Jeder fünfte Apfel lockt ein Tier an. Je schneller du es fängst, desto mehr Punkte.
twist_conflict-bonus_versus = Das Tier bringt nur Punkte, und im Match gibt es keine.
gauge_label-bonus = Bonus
piece_name-bonus_creature = Bonus
piece_title-bonus_creature = Bonus
event_message-bonus_caught = Bonus!

twist_name-blocks = Blöcke
twist_in_sentence-blocks = Blöcke
twist_tagline-blocks = Äpfel hinterlassen Blöcke
twist_summary-blocks = Jeder zweite Apfel bringt einen Block.

twist_name-portal = Portal
twist_in_sentence-portal = Portal
twist_tagline-portal = Spring von Apfel zu Apfel
twist_summary-portal = Äpfel kommen paarweise. Friss einen und komm beim anderen heraus.
piece_name-portal = Portal
event_message-portal_crossed = Durchs Portal.

twist_name-twin = Kehrtwende
twist_in_sentence-twin = Kehrtwende
twist_tagline-twin = Kopf und Schweif tauschen
twist_summary-twin = Jeder Apfel tauscht Kopf und Schweif.
event_message-ends_swapped = Kopf und Schweif getauscht.

twist_name-gentle = Sanft
twist_in_sentence-gentle = Sanft
twist_tagline-gentle = Du wartest an Wänden
twist_summary-gentle = Du wartest, statt anzustoßen, solange es noch einen Ausweg gibt.
twist_conflict-gentle_versus = Im Match kann keine Schlange auf die anderen warten.

twist_name-statue = Statue
twist_in_sentence-statue = Statue
twist_tagline-statue = Du hinterlässt Steinschlangen
twist_summary-statue = Jeder Apfel hinterlässt eine Kopie deines Körpers aus Stein. Sie zerfällt später.
piece_name-stone = Stein
piece_crash-stone = Du bist gegen einen Stein gekracht.
piece_name-cracked_stone = rissiger Stein
piece_crash-cracked_stone = Du bist gegen einen Stein gekracht.

twist_name-mines = Minen
twist_in_sentence-mines = Minen
twist_tagline-mines = Bleib weg von den Minen
twist_summary-mines = Jeder Apfel legt eine Mine. Kommst du ihr nahe, hast du drei Schritte zur Flucht.
piece_name-mine = Mine
piece_title-mine = Mine
piece_crash-mine = Du bist gegen eine Mine gekracht.
piece_name-lit_mine = gezündete Mine
piece_title-lit_mine = Gezündete Mine
piece_crash-lit_mine = Du bist gegen eine Mine gekracht.
piece_name-exploding_mine = gezündete Mine
piece_title-exploding_mine = Gezündete Mine
piece_crash-exploding_mine = Neben dir ist eine Mine explodiert.
event_message-mine_lit = Die Lunte brennt!
event_message-mine_exploded = Eine Mine ist hochgegangen.

twist_name-mirror = Spiegel
twist_in_sentence-mirror = Spiegel
twist_tagline-mirror = Lenke zwei Schlangen zugleich
twist_summary-mirror = Eine zweite Schlange macht dich nach. Beide fressen, und beide können anstoßen.
twist_conflict-mirror_portal = Ein Portal würde eine Schlange aus dem Spiegel holen.
twist_conflict-mirror_versus = Im Match lenken alle nur eine Schlange.
piece_name-pivot = Spiegelmitte
piece_crash-pivot = Du bist gegen die Spiegelmitte gekracht.

twist_name-harvest = Ernte
twist_in_sentence-harvest = Ernte
twist_tagline-harvest = Überall Äpfel!
twist_summary-harvest = Aus dem ersten Apfel werden 24, und es kommen immer mehr.
event_message-harvest_started = Erntezeit!

twist_name-dice = Würfel
twist_in_sentence-dice = Würfel
twist_tagline-dice = Ein bis sechs Äpfel kommen
twist_summary-dice = Nach dem letzten Apfel kommen 1 bis 6 neue.
twist_conflict-dice_harvest = Würfel und Ernte bestimmen beide, wie viele Äpfel es gibt.
gauge_label-dice = Äpfel übrig
event_message-dice_thrown = Neue Äpfel!

twist_name-shields = Schilde
twist_in_sentence-shields = Schilde
twist_tagline-shields = Finde die offene Seite
twist_summary-shields = Äpfel haben auf bis zu drei Seiten Schilde. Finde den Weg hinein.
twist_conflict-shields_flying = Schilde würden ohne Warnung in die Schlange fliegen.
piece_name-shield = Schild
piece_crash-shield = Du bist gegen den Schild eines Apfels gekracht.

twist_name-gaps = Lücken
twist_in_sentence-gaps = Lücken
twist_tagline-gaps = Schlüpf durch deine Lücken
twist_summary-gaps = Dein Körper hat Lücken, durch die du passt. Du wächst doppelt so schnell.

twist_name-fire = Feuer
twist_in_sentence-fire = Feuer
twist_tagline-fire = Friss Chili, spuck Feuer
twist_summary-fire = Jeder vierte Apfel ist eine Chili. Brenn dich durch Blöcke und durch dich selbst.
gauge_label-fire = Feuer
piece_name-chilli = Chili
piece_title-chilli = Chili
ornament_status-flame = Du spuckst Feuer.
ornament_status-embers = Das Feuer geht aus.
event_message-fire_started = Feuer!
event_message-fire_burnt_through = Weg freigebrannt.
event_message-fire_cut_tail = Dein Schweif ist abgebrannt.

twist_name-crates = Kisten
twist_in_sentence-crates = Kisten
twist_tagline-crates = Schieb die Kiste zur Marke
twist_summary-crates = Jeder Apfel steckt in einer Kiste. Schieb sie auf eine Marke, dann geht sie auf.
twist_conflict-crates_big = Ein großer Apfel passt in keine Kiste.
twist_conflict-crates_shields = Mit Schilden ließe sich keine Kiste schieben.
piece_name-crate = Kiste
piece_title-crate = Kiste
piece_crash-crate = Du bist gegen eine Kiste gekracht, die festsaß.
piece_name-crate_target = Marke
piece_title-crate_target = Marke
event_message-crate_opened = Die Kiste ist offen.
event_message-crate_target_moved = Die Marke ist jetzt woanders.

twist_name-phase = Spuk
twist_in_sentence-phase = Spuk
twist_tagline-phase = Gleite durch blasse Dinge
twist_summary-phase = Gleite durch blasse Dinge. Jeder Apfel tauscht blass und fest.
event_message-dimensions_swapped = Blass und fest getauscht.

twist_name-arrows = Pfeile
twist_in_sentence-arrows = Pfeile
twist_tagline-arrows = Pfeile lenken dich um
twist_summary-arrows = Jede Kurve hinterlässt einen Pfeil. Er lenkt dich um, wenn du wiederkommst.
piece_name-arrow = Pfeil

twist_name-bridges = Brücken
twist_in_sentence-bridges = Brücken
twist_tagline-bridges = Per Brücke über dich hinweg
twist_summary-bridges = Jeder zweite Apfel bringt eine Brücke, auf der du deinen Körper kreuzen kannst.
piece_name-bridge = Brücke
piece_title-bridge = Brücke

twist_name-gates = Schleusen
twist_in_sentence-gates = Schleusen
twist_tagline-gates = Schleusen versetzen dich
twist_summary-gates = Jeder zweite Apfel bringt eine Schleuse, die dich einen Schritt zur Seite versetzt.
twist_conflict-gates_mirror = Eine Schleuse würde eine Schlange aus dem Spiegel holen.
piece_name-gate = Schleuse
piece_crash-gate = Du bist gegen den Pfosten einer Schleuse gekracht.

twist_name-spikes = Stacheln
twist_in_sentence-spikes = Stacheln
twist_tagline-spikes = Vorsicht, eigene Stacheln!
twist_summary-spikes = Dein Körper hat Stacheln, also halte Abstand zu dir.
piece_name-spike = Stacheln
piece_crash-spike = Du bist in deine eigenen Stacheln geraten.

twist_name-poison = Gift
twist_in_sentence-poison = Gift
twist_tagline-poison = Friss nicht den Giftapfel
twist_summary-poison = Zu jedem Apfel gibt es einen giftigen. Frisst du den, kannst du kurz nicht lenken.
twist_conflict-poison_versus = Ein Match gewinnt man durch Lenken, und mit Gift kannst du nicht lenken.
piece_name-bad_apple = Gift
piece_title-bad_apple = Gift
ornament_status-daze = Dir ist schwindelig.
event_message-poisoned = Vergiftet!

twist_name-magnet = Magnet
twist_in_sentence-magnet = Magnet
twist_tagline-magnet = Äpfel kommen zu dir
twist_summary-magnet = Äpfel wandern auf deinen Kopf zu.
twist_conflict-magnet_shields = Ein Magnet würde Schilde in die Schlange ziehen.

twist_name-night = Nacht
twist_in_sentence-night = Nacht
twist_tagline-night = Spiel im Dunkeln
twist_summary-night = Du siehst nur, was nah bei dir oder einem Apfel ist. Fressen gibt mehr Licht.
gauge_label-night = Licht

twist_name-keys = Schlüssel
twist_in_sentence-keys = Schlüssel
twist_tagline-keys = Hol zuerst den Schlüssel
twist_summary-keys = Jeder Apfel ist verschlossen. Hol zuerst den Schlüssel.
piece_name-lock = Schloss
piece_title-lock = Schloss
piece_crash-lock = Du bist gegen ein Schloss gekracht.
piece_name-key = Schlüssel
piece_title-key = Schlüssel
event_message-apple_unlocked = Aufgeschlossen.

twist_name-zen = Zen
twist_in_sentence-zen = Zen
twist_tagline-zen = Du kannst nicht verlieren
twist_summary-zen = Dir kann nichts passieren. Spiel, solange du magst.
twist_conflict-zen_gentle = Bei Zen gibt es keinen Crash, vor dem Sanft warten könnte.
twist_conflict-zen_statue = Bei Zen gleitest du durch Statuen.
twist_conflict-zen_mines = Bei Zen tun Minen nichts.
twist_conflict-zen_shields = Bei Zen gleitest du durch Schilde.
twist_conflict-zen_gaps = Bei Zen kommst du auch ohne Lücken durch den Körper.
twist_conflict-zen_fire = Bei Zen ist nichts im Weg, was Feuer verbrennen könnte.
twist_conflict-zen_bridges = Bei Zen kommst du auch ohne Brücken durch den Körper.
twist_conflict-zen_spikes = Bei Zen tun Stacheln nichts.
twist_conflict-zen_versus = Bei Zen könnte niemand eine Runde verlieren.

twist_name-tally = 1-2-3
twist_in_sentence-tally = 1-2-3
twist_tagline-tally = Friss die Äpfel der Reihe nach
twist_summary-tally = Fünf Äpfel haben Zahlen. Friss sie der Reihe nach.
twist_conflict-tally_harvest = 1-2-3 und Ernte bestimmen beide, wie viele Äpfel es gibt.
twist_conflict-tally_dice = 1-2-3 und Würfel bestimmen beide, wie viele Äpfel es gibt.
twist_conflict-tally_phase = 1-2-3 und Spuk bestimmen beide, welcher Apfel als Nächstes dran ist.
piece_name-number = Nummer
