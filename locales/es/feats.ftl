feats_title = Logros
feats_done_count = { $done } de { $total } logros
feats_rule = Cada logro da un premio. No cuentan las partidas con pistas, Rebobinar o piloto automático.
feats_score_rule = Los puntos no cuentan en los niveles, con Zen o Calma, ni con Sin bordes y Fuego, Sin bordes e Imán, o Cosecha y Bonus.
feats_group_start = Primeros pasos
feats_group_modes = Modos
feats_group_twists = Variantes
feats_group_quest = Aventura
feats_group_daily = Reto diario
feats_group_together = Rivales y amigos
feats_progress = { $best } de { $target }
feats_progress_percent = { $best } %
feats_not_yet = Todavía no
feats_done = ¡Hecho!
feats_play = Jugar
feats_prize = Premio: { $item }

feat_title-strawberry = ¡A merendar!
feat_title-frost = El estirón
feat_title-storm = Cola larga
feat_title-volcano = Barriga llena
feat_title-gold = Gigante
feat_title-melon = Lleno total
feat_title-neon = As del Arcade
feat_title-doughnut = Gran banquete
feat_title-glacier = Leyenda de la Arena
feat_title-orange = Cazamoscas
feat_title-moss = Sin perderse
feat_title-comet = A toda máquina
feat_title-candy = Alma curiosa
feat_title-cinder = Cola chamuscada
feat_title-tide = De cacería
feat_title-knight = Guardallaves
feat_title-newt = De todo un poco
feat_title-pear = Primeras estrellas
feat_title-castle = Primer jefe
feat_title-pumpkin = Cazaestrellas
feat_title-star = Cielo estrellado
feat_title-clouds = Leyenda de la Aventura
feat_title-elder = Superestrella
feat_title-blossom = Primera medalla
feat_title-grapes = Aquí otra vez
feat_title-sushi = Día tras día
feat_title-galaxy = Medalla de oro
feat_title-phoenix = Imparable
feat_title-dunes = ¡Victoria!
feat_title-shadow = Número uno
feat_title-marsh = En compañía
feat_title-ink = Hecho en casa

feat_task_score = Haz { $count } puntos en una partida que puedas perder.
feat_task_filled = Llena todo un tablero con tu dragón. Sirve uno pequeño.
feat_task_arcade = Haz { $count } puntos en Arcade.
feat_task_feast = Haz { $count } puntos en Festín.
feat_task_arena = Haz { $count } puntos en Arena.
feat_task_chase = Haz { $count } puntos en Caza.
feat_task_maze = Haz { $count } puntos en un laberinto.
feat_task_blaze = Haz { $count } puntos a velocidad Turbo.
feat_task_mix = Haz { $count } puntos con tres variantes a la vez.
feat_task_twists =
    { $count ->
        [one] Prueba { $count } variante y come una manzana en ella.
       *[other] Prueba { $count } variantes y come una manzana en cada una.
    }
feat_task_burnt = Come un chile en Fuego y atraviesa tu propia cola.
feat_task_creatures =
    { $count ->
        [one] Atrapa { $count } animalito de bonus en una partida.
       *[other] Atrapa { $count } animalitos de bonus en una partida.
    }
feat_task_locks =
    { $count ->
        [one] Abre { $count } candado en una partida.
       *[other] Abre { $count } candados en una partida.
    }
feat_task_stars =
    { $count ->
        [one] Gana { $count } estrella en la aventura.
       *[other] Gana { $count } estrellas en la aventura.
    }
feat_task_bosses =
    { $count ->
        [one] Vence al jefe del final de un mundo.
       *[other] Vence a los jefes de los { $count } mundos.
    }
feat_task_any_medal = Gana una medalla en un reto diario.
feat_task_gold_medal = Gana el oro en un reto diario.
feat_task_streak =
    { $count ->
        [one] Logra una racha de { $count } día en el reto diario.
       *[other] Logra una racha de { $count } días en el reto diario.
    }
feat_task_rival = Gana una batalla contra un rival.
feat_task_hard_rival = Gana una batalla contra un rival difícil.
feat_task_friend = Juega una batalla entera con otra persona.
feat_task_drawn = Gana un nivel dibujado por ti o por tus amigos.

prize_title_dragon = ¡Nuevo dragón!
prize_title_food = ¡Nueva comida!
prize_title_world = ¡Nuevo mundo!
prize_title_look = ¡Nuevo estilo!
prize_more =
    { $count ->
        [one] Y { $count } premio más en el armario.
       *[other] Y { $count } premios más en el armario.
    }
prize_wear = Estrenar
prize_worn = ¡Ya lo llevas!
