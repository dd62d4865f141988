friends_name = Tu nombre
friends_name_advice = Escribe un apodo y saldrá en tus enlaces.
friends_name_saved = Los enlaces nuevos dirán que son de { $name }.
friends_name_share_again = Comparte otra vez y el enlace dirá que es de { $name }.

friends_ghost = ¡{ $name } te desafía!

friends_title = Amigos
friends_how = Abre el enlace de un reto diario que te envíen, y sus puntos saldrán aquí, junto a tu primer intento.
friends_older_game = { $game } (reglas antiguas)
friends_count =
    { $count ->
        [one] { $count } amigo
       *[other] { $count } amigos
    }
friends_you = Tú
friends_nameless = Alguien
friends_unplayable = Dañada
friends_race = Competir
friends_remove = Quitar a { $name }
friends_too_long = Esta partida es demasiado larga para tu tabla de amigos.

friends_remove_title = ¿Quitar este resultado?
friends_remove_consequence = { $name } sale de esta tabla. Abre otra vez su enlace para que vuelva.
friends_remove_confirm = Quitar
