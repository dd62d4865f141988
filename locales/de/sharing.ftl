sharing_share = Teilen
sharing_send_back = Zurückschicken
sharing_copy_result = Ergebnis kopieren

sharing_link_copied = Link kopiert.
sharing_text_copied = Text kopiert.
sharing_result_copied = Ergebnis kopiert.
sharing_answer_copied = Link kopiert. Schick ihn als Antwort!
sharing_copy_by_hand = Kopiere das zum Teilen:
sharing_field_label = Text zum Kopieren
sharing_save_refused = Der Browser wollte die Datei nicht speichern.

sharing_challenge =
    { $score ->
        [one] 🐲 Ich habe { $score } Punkt in Dragon Snake. Schaffst du mehr?
       *[other] 🐲 Ich habe { $score } Punkte in Dragon Snake. Schaffst du mehr?
    }
sharing_challenge_practice =
    { $score ->
        [one] 🐲 Ich habe { $score } Punkt in Dragon Snake, mit etwas Hilfe. Schaffst du mehr?
       *[other] 🐲 Ich habe { $score } Punkte in Dragon Snake, mit etwas Hilfe. Schaffst du mehr?
    }
sharing_challenge_level = 🐲 Schaffst du dieses Level in Dragon Snake?
sharing_challenge_match = 🐲 Schau dir mein Match in Dragon Snake an!

sharing_answer_won = 🐲 Ich habe dich in Dragon Snake { $own }:{ $other } geschlagen. Du bist dran!
sharing_answer_lost = 🐲 Du hast mich in Dragon Snake { $other }:{ $own } geschlagen. Hier ist mein Versuch!
sharing_answer_drawn =
    { $own ->
        [one] 🐲 Wir haben beide { $own } Punkt in Dragon Snake. Du bist dran!
       *[other] 🐲 Wir haben beide { $own } Punkte in Dragon Snake. Du bist dran!
    }
sharing_answer_won_level = 🐲 In diesem Level von Dragon Snake war ich besser. Du bist dran!
sharing_answer_level = 🐲 Ich habe dieses Level in Dragon Snake auch geschafft. Hier ist mein Versuch!

sharing_result_title = 🐲 Dragon Snake { $game }
sharing_result_title_with_medal = 🐲 Dragon Snake { $game } { $medal }
sharing_result_score =
    🍎 { $score } { $score ->
        [one] Punkt
       *[other] Punkte
    } in { $steps } { $steps ->
        [one] Schritt
       *[other] Schritten
    }
sharing_result_practice_score =
    🍎 { $score } { $score ->
        [one] Punkt
       *[other] Punkte
    } in { $steps } { $steps ->
        [one] Schritt
       *[other] Schritten
    } (Training)
sharing_result_try = 🎯 { $name }
sharing_result_later_try =
    { $number ->
        [1] 🔁 { $name } (erster Versuch: { $score })
       *[other] 🔁 { $name } (Versuch { $number }: { $score })
    }
sharing_result_streak = 🔥 Serie { $streak }
