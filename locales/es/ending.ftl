ending_won = ¡Ganaste!
ending_lost = Fin de la partida
ending_practice = En práctica no hay récords

ending_splits_label = Tus tiempos junto a tus récords
ending_split_apples =
    { $apples ->
        [one] { $apples } manzana
       *[other] { $apples } manzanas
    }
ending_split_tied = igual

ending_leave = Salir
ending_race_best = Contra tu récord

ending_try_quest = Prueba la Aventura
ending_try_quest_detail = Gana niveles y consigue estrellas.
ending_try_daily = Prueba el reto diario
ending_try_daily_detail = El mismo para todos, nuevo cada día.
ending_try_versus = Prueba una batalla
ending_try_versus_detail = Juega contra un rival o con tus amigos.
ending_try_twists = Prueba una variante
ending_try_twists_detail =
    { $count ->
        [one] Hay { $count } forma de cambiar el juego.
       *[other] Hay { $count } formas de cambiar el juego.
    }
ending_try_mode = Prueba el modo { $mode }
ending_try_mode_detail = Este todavía no lo conoces.
ending_try_editor = Dibuja un nivel
ending_try_editor_detail = Y envíaselo a tus amigos.
