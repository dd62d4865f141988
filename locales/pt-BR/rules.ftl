direction_up = para cima
direction_right = para a direita
direction_down = para baixo
direction_left = para a esquerda

mode_name-classic = Clássico
mode_name-arcade = Arcade
mode_name-feast = Banquete
mode_name-arena = Arena
mode_name-chase = Caçada
mode_name-versus = Versus

maze_name-none = Nenhum
maze_name-box = Cercado
maze_name-tunnel = Túnel
maze_name-mill = Moinho
maze_name-rails = Trilhos
maze_name-rooms = Quartos

maze_in_sentence-none = nenhum
maze_in_sentence-box = cercado
maze_in_sentence-tunnel = túnel
maze_in_sentence-mill = moinho
maze_in_sentence-rails = trilhos
maze_in_sentence-rooms = quartos

skill_name-easy = Fácil
skill_name-normal = Normal
skill_name-hard = Difícil

player_person = Pessoa

speed_name-stroll = Passeio
speed_name-slow = Lenta
speed_name-normal = Normal
speed_name-fast = Rápida
speed_name-blaze = Turbo
speed_name-manual = Passo a passo

speed_below_stroll = Superlenta
speed_below_slow = Muito lenta
speed_below_normal = Meio lenta
speed_above_normal = Meio rápida
speed_above_fast = Muito rápida
speed_above_blaze = Super-rápida

goal_apples =
    { $count ->
        [one] Coma { $count } maçã
       *[other] Coma { $count } maçãs
    }
goal_exit =
    { $count ->
        [0] Chegue à saída
        [one] Coma { $count } maçã e chegue à saída
       *[other] Coma { $count } maçãs e chegue à saída
    }
goal_steps =
    { $count ->
        [one] Sobreviva por { $count } passo
       *[other] Sobreviva por { $count } passos
    }
goal_rivals = Seja a última cobra viva

goal_kind_apples = Comer maçãs
goal_kind_exit = Chegar à saída
goal_kind_steps = Sobreviver
goal_kind_rivals = Vencer rivais
