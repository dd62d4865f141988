friends_name = Dein Name
friends_name_advice = Gib einen Spitznamen ein, dann steht er in deinen Links.
friends_name_saved = In neuen Links steht, dass sie von { $name } sind.
friends_name_share_again = Teile noch mal, dann steht im Link, dass er von { $name } ist.

friends_ghost = { $name } fordert dich heraus!

friends_title = Freunde
friends_how = Öffne Links deiner Freunde zu einem Tagesspiel. Ihre Punkte stehen dann hier neben deinem ersten Versuch.
friends_older_game = { $game } (alte Regeln)
friends_count =
    { $count ->
        [one] { $count } Freund
       *[other] { $count } Freunde
    }
friends_you = Du
friends_nameless = Jemand
friends_unplayable = Beschädigt
friends_race = Rennen
friends_remove = { $name } entfernen
friends_too_long = Dieses Spiel ist zu lang für deine Freundesliste.

friends_remove_title = Dieses Ergebnis entfernen?
friends_remove_consequence = { $name } verschwindet aus dieser Liste. Öffne den Link noch einmal, dann ist der Eintrag wieder da.
friends_remove_confirm = Entfernen
