home_ways = Más formas de jugar
home_quest = Aventura
home_quest_line =
    { $stars ->
        [0] 40 niveles, 5 mundos
       *[other] Tienes { $stars } ★
    }
home_daily = Reto diario
home_daily_line =
    { $streak ->
        [0] Cada día uno nuevo
        [one] { $streak } día de racha
       *[other] { $streak } días de racha
    }
home_versus = Versus
home_versus_line = Hasta 4 serpientes
home_online_line = Amigos a distancia
home_online_in_room = Volver a tu sala
home_twists = Variantes
home_twists_line =
    { $count ->
        [one] { $count } regla por probar
       *[other] { $count } reglas por probar
    }

home_bright_look = A todo color
