editor_try = Testen
editor_share = Teilen

editor_tools = Werkzeug
editor_changes = Änderungen
editor_undo = Rückgängig
editor_redo = Wiederholen
editor_zoom = Zoom
editor_zoom_in = Vergrößern
editor_zoom_out = Verkleinern
editor_zoom_fit = Ganzes Spielfeld zeigen
editor_tooltip = { $name } ({ $keys })
editor_undo_keys = Strg+Z
editor_redo_keys = Strg+Y
editor_undo_keys_apple = ⌘Z
editor_redo_keys_apple = ⇧⌘Z

editor_drawing = Zeichnung
editor_can_be_shared = Du hast das Level geschafft und kannst es jetzt teilen.
editor_must_be_won = Teste dein Level. Schaff es, um es zu teilen.
editor_not_saved = Nicht gespeichert!

editor_mend_no_start = Wähle Schlange 1 und zeichne sie.
editor_mend_erase_snake = Radiere den Kopf einer Schlange weg.
editor_mend_player = Wähle den Pinsel dieser Schlange und ändere, wer sie lenkt.
editor_mend_no_rival = Zeichne Schlange 2 oder wähle ein anderes Ziel.
editor_mend_needless_rival = Wähle dieses Ziel oder radiere den Kopf dieser Schlange weg.
editor_mend_speed = Wähle ein anderes Tempo.
editor_mend_no_room = Wähle ihren Pinsel. Dann verschiebe, drehe oder kürze sie.
editor_mend_added_snake = Radiere weg, was im Weg ist, oder verschiebe die erste Schlange.
editor_mend_walls = Radiere eine Wand weg, damit die Schlange durchkommt.
editor_mend_no_exit = Zeichne einen Ausgang oder wähle ein anderes Ziel.
editor_mend_needless_exit = Wähle dieses Ziel oder radiere den Ausgang weg.
editor_mend_too_few_apples = Zeichne mehr Äpfel oder verlange weniger.
editor_mend_twists = Ändere die Twists oder radiere das Teil weg.
editor_mend_half_gate = Zeichne die Schleuse neu oder radiere sie weg.
editor_mend_ownerless = Zeichne noch einen Apfel oder radiere das Teil weg.

editor_tips = Tipps
editor_tips_mouse = Maus
editor_tips_mouse_text = Die rechte Taste radiert. Alt und Klick nimmt einen Pinsel auf. Das Rad zoomt. Halte die Leertaste oder die mittlere Taste, um das Spielfeld zu verschieben.
editor_tips_touch = Finger
editor_tips_touch_text = Ein Finger zeichnet. Zwei Finger zoomen und verschieben das Spielfeld.
editor_tips_keys = Tasten
editor_keys = Pfeile bewegen, die Leertaste malt, Umschalt mit Pfeil zeichnet und Entf radiert.

editor_symmetries = Spiegel
editor_current_symmetry = Spiegel: { $symmetry }
editor_no_symmetry = Spiegel: Aus
editor_brushes = Pinsel
editor_current_brush = Pinsel: { $brush }

editor_number_less = { $name }: weniger
editor_number_more = { $name }: mehr
editor_number_range = Gib eine ganze Zahl von { $least } bis { $most } ein.

editor_facing = Richtung
editor_facing_up = Oben
editor_facing_right = Rechts
editor_facing_down = Unten
editor_facing_left = Links
editor_steered_by = Wer lenkt
editor_length = Länge

editor_level = Level
editor_title = Titel
editor_cut_off = Ein Teil deiner Zeichnung liegt außerhalb. Mach das Spielfeld größer, dann ist er wieder da.
editor_random_apples = Neue Äpfel
editor_apples_at_once = Gleichzeitig
editor_apples_none = Es kommen keine neuen Äpfel. Es gibt nur die, die du zeichnest.
editor_apples_some =
    { $count ->
        [one] Neue Äpfel kommen, bis mindestens { $count } auf dem Spielfeld liegt. Deine gezeichneten zählen mit.
       *[other] Neue Äpfel kommen, bis mindestens { $count } auf dem Spielfeld liegen. Deine gezeichneten zählen mit.
    }
editor_seed = Seed
editor_seed_note = Mit einem anderen Seed erscheinen neue Dinge woanders.
editor_step_millis = Millisekunden pro Schritt
editor_twist_summary = { $twist }: { $summary }

editor_goals = Ziel
editor_current_goal = Ziel: { $goal }
editor_apples_to_eat = Zu fressen
editor_apples_before_exit = Erst fressen
editor_steps_to_last = Schritte

editor_as_text = Als Text
editor_export_file = Datei exportieren
editor_copy_text = Text kopieren

editor_new_level = Neues Level
editor_no_levels = Was du zeichnest, wird hier gespeichert.
editor_level_won = Geschafft, bereit zum Teilen
editor_level_not_won = Noch nicht geschafft
editor_open = Öffnen
editor_copy = Kopieren
editor_delete = Löschen

editor_import = Importieren
editor_level_text = Text eines Levels
editor_import_text = Text importieren
editor_import_file = Datei importieren
editor_text_empty = Hier steht noch kein Text. Füge ein Level ein oder wähle eine Datei.
editor_file_empty = Diese Datei ist leer.
editor_file_too_large = Der Text eines Levels hat höchstens { $kilobytes } KB.
editor_file_not_utf8 = Diese Datei ist kein UTF-8-Text. Speichere sie als UTF-8 oder füge ihren Text ein.
editor_file_unreadable = Die Datei ließ sich nicht lesen.
