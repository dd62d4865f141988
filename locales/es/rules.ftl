direction_up = arriba
direction_right = a la derecha
direction_down = abajo
direction_left = a la izquierda

mode_name-classic = Clásico
mode_name-arcade = Arcade
mode_name-feast = Festín
mode_name-arena = Arena
mode_name-chase = Caza
mode_name-versus = Versus

maze_name-none = Ninguno
maze_name-box = Corral
maze_name-tunnel = Túnel
maze_name-mill = Molino
maze_name-rails = Vías
maze_name-rooms = Cuartos

maze_in_sentence-none = ninguno
maze_in_sentence-box = corral
maze_in_sentence-tunnel = túnel
maze_in_sentence-mill = molino
maze_in_sentence-rails = vías
maze_in_sentence-rooms = cuartos

skill_name-easy = Fácil
skill_name-normal = Normal
skill_name-hard = Difícil

player_person = Persona

speed_name-stroll = Paseo
speed_name-slow = Lenta
speed_name-normal = Normal
speed_name-fast = Rápida
speed_name-blaze = Turbo
speed_name-manual = Paso a paso

speed_below_stroll = Lentísima
speed_below_slow = Muy lenta
speed_below_normal = Algo lenta
speed_above_normal = Algo rápida
speed_above_fast = Muy rápida
speed_above_blaze = Rapidísima

goal_apples =
    { $count ->
        [one] Come { $count } manzana
       *[other] Come { $count } manzanas
    }
goal_exit =
    { $count ->
        [0] Llega a la salida
        [one] Come { $count } manzana y llega a la salida
       *[other] Come { $count } manzanas y llega a la salida
    }
goal_steps =
    { $count ->
        [one] Sobrevive { $count } paso
       *[other] Sobrevive { $count } pasos
    }
goal_rivals = Sé la última serpiente viva

goal_kind_apples = Comer manzanas
goal_kind_exit = Llegar a la salida
goal_kind_steps = Sobrevivir
goal_kind_rivals = Vencer rivales
