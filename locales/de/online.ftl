online_welcome = Spiel mit Freunden, egal wo
online_invited = Du bist zum Spielen eingeladen!
online_privacy = Das nutzt öffentliche Relays und zeigt den anderen deine Netzwerkadresse.
online_privacy_own = Das nutzt Relays, die öffentlich sein können, und zeigt den anderen deine Netzwerkadresse.
online_name_advice = Die anderen sehen diesen Namen. Nimm am besten einen Spitznamen.
online_create = Raum erstellen
online_join = Beitreten
online_code_field = Oder Raumcode eingeben
online_connecting = Verbinde …
online_searching = Suche den Raum …
online_waiting_detail = Das kann ein paar Sekunden dauern.
online_cancel = Abbrechen
online_not_offered = Auf dieser Seite gibt es kein Online-Spiel.

online_broken_link = Diese Einladung ist kaputt. Lass sie dir noch einmal schicken oder gib den Code ein.
online_code_letter = Ein Code hat nur Ziffern, aber hier steht „{ $letter }“.
online_code_short = Dieser Code ist zu kurz. Ein Code hat 20 Ziffern.
online_code_long = Dieser Code ist zu lang. Ein Code hat 20 Ziffern.
online_code_mistyped = Eine Ziffer im Code ist falsch. Prüf jede einzeln.

online_invite = Lade deine Freunde ein
online_share_link = Link teilen
online_invitation_words = 🐲 Spiel jetzt Dragon Snake mit mir!
online_qr_code = QR-Code des Links
online_read_aloud = Oder lies diesen Code vor:
online_is_locked = Gesperrt: Niemand kann mehr beitreten
online_relay_lost = Kein Relay antwortet, also kann niemand mehr beitreten. Ihr könnt weiterspielen.

online_people = Wer im Raum ist
online_is_you = Du
online_is_host = Host
online_is_away = Abwesend
online_is_gone = Nicht verbunden
online_is_watching = Schaut zu
online_is_ready = Bereit
online_free_seat = Freier Platz
online_wins = Gewonnene Matches
online_rival_wins =
    { $count ->
        [one] Die Gegner haben { $count } Match gewonnen.
       *[other] Die Gegner haben { $count } Matches gewonnen.
    }
online_remove = { $name } entfernen
online_lock = Raum sperren
online_leave = Raum verlassen
online_new_host = { $name } ist jetzt Host.
online_news_you_host = Du bist jetzt Host.
online_news_joined = { $name } ist dabei.
online_news_left = { $name } ist gegangen.
online_news_away = { $name } ist abwesend.
online_news_gone = { $name } ist nicht verbunden.
online_news_back = { $name } ist zurück.
online_news_stopped = Das Match wurde abgebrochen.

online_notice_in_room = Du bist noch in einem Raum.
online_notice_match = In deinem Raum läuft ein Match!
online_notice_go = Zum Raum

online_rules = Regeln
online_change_rules = Regeln ändern
online_bad_speed = Dieses Tempo geht online nicht.
online_needs_players = Warte auf Freunde oder nimm einen Gegner dazu.
online_can_start = Starte, wenn alle da sind.
online_waiting_for_host = Der Host startet das Match.
online_match_is_on = Gerade läuft ein Match.
online_to_match = Zum Match
online_stop = Match abbrechen

online_to_room = Raum
online_you_watch = Du schaust zu.
online_poor = Langsame Verbindung
online_reconnecting = Verbinde neu …
online_speed_advice = Die Verbindung ist langsam. Mit weniger Tempo läuft es besser.
online_slow_down = Langsamer
online_stand_in = 🤖 { $name }
online_sign_away = Ein Gegner lenkt für { $names }.
online_sign_gone = Keine Verbindung zu { $names }. Ein Gegner lenkt.
online_waiting_for_others = Du bist bereit. Warte auf die anderen …
online_others_ready =
    { $count ->
        [one] { $count } Person will noch mal spielen.
       *[other] { $count } Leute wollen noch mal spielen.
    }
online_too_few = Niemand ist mehr zum Spielen da. Nimm im Raum einen Gegner dazu.
online_rounds_won =
    { $count ->
        [one] Du hast { $count } Runde gewonnen.
       *[other] Du hast { $count } Runden gewonnen.
    }

online_emotes = Sag was
online_emoted = { $name }: { $words }
online_emote_wave = Hallo!
online_emote_laugh = Haha!
online_emote_wow = Wow!
online_emote_oops = Ups!
online_emote_applause = Gut gespielt!
online_emote_heart = Danke!

online_unsupported = Mit diesem Browser geht kein Online-Spiel
online_unsupported_advice = Probier einen anderen Browser. Die Adresse des Spiels muss mit https beginnen.
online_no_script = Das Online-Spiel ließ sich nicht laden
online_no_script_advice = Prüf dein Internet und lade dann neu.
online_bad_setting = Das Online-Spiel ist auf dieser Seite falsch eingerichtet
online_bad_setting_advice = Bitte die Betreiber der Seite, „{ $name }“ zu prüfen.
online_no_relay = Kein Relay antwortet
online_no_relay_advice = Über Relays findet ihr euch. Prüf dein Internet oder probier ein anderes Netz.
online_unused = Du hast den Raum verlassen
online_unused_advice = Dort ist eine halbe Stunde lang nichts passiert. Versuch es noch mal, um zurückzukommen.
online_nobody = In diesem Raum ist niemand
online_nobody_advice = Wer dich eingeladen hat, muss das Spiel offen lassen oder einen neuen Link schicken.
online_no_path = Eure Netze können sich nicht verbinden
online_no_path_advice = Probiert es im selben WLAN oder in einem anderen Netz. Oder schick eine Herausforderung, und ihr spielt abwechselnd.
online_full = Dieser Raum ist voll
online_full_advice = Es sind schon 8 Leute drin. Versuch es wieder, wenn jemand geht.
online_locked = Dieser Raum ist gesperrt
online_locked_advice = Bitte den Host, ihn zu öffnen, und versuch es noch mal.
online_removed = Der Host hat dich entfernt
online_removed_advice = Du kannst einen eigenen Raum erstellen.
online_room_newer = Im Raum läuft eine neuere Version des Spiels
online_room_newer_advice = Lade neu, um sie zu holen, und tritt wieder bei.
online_room_older = Im Raum läuft eine ältere Version des Spiels
online_room_older_advice = Wer dich eingeladen hat, muss neu laden. Versuch es dann noch mal.
online_elsewhere = Du bist in einem anderen Tab in diesem Raum
online_elsewhere_advice = Spiel dort, oder versuch es noch mal, um hier zu spielen.
online_dropped = Dein Spiel passt nicht zu dem vom Host
online_dropped_advice = Lade neu und tritt wieder bei.

online_try_again = Noch mal
online_reload = Neu laden
online_challenge = Per Link herausfordern
online_other_room = Anderer Raum
