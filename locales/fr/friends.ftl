friends_name = Ton nom
friends_name_advice = Ajoute un pseudo, et il apparaîtra dans tes liens.
friends_name_saved = Tes nouveaux liens seront signés { $name }.
friends_name_share_again = Partage à nouveau, et le lien sera signé { $name }.

friends_ghost = { $name } te défie !

friends_title = Amis
friends_how = Ouvre le lien qu’on t’envoie pour une partie du jour, et le score s’affiche ici, à côté de ton premier essai.
friends_older_game = { $game } (anciennes règles)
friends_count =
    { $count ->
        [one] { $count } ami
       *[other] { $count } amis
    }
friends_you = Toi
friends_nameless = Quelqu’un
friends_unplayable = Abîmé
friends_race = Défier
friends_remove = Retirer { $name }
friends_too_long = Cette partie est trop longue pour ton tableau d’amis.

friends_remove_title = Retirer ce score ?
friends_remove_consequence = { $name } quitte ce tableau. Rouvre son lien pour retrouver son score.
friends_remove_confirm = Retirer
