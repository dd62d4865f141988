link_bad_value = En el enlace, { $name } no puede ser «{ $value }». Acepta { $accepts }.
link_quest_has_own_rules = Los niveles de la aventura tienen sus propias reglas: no se usan las del enlace.
link_daily_has_own_rules = El reto diario es igual para todos: no se usan las demás reglas del enlace.
link_seats_need_versus = Los jugadores, los rivales y la dificultad son solo para mode=versus, así que no se usan.
link_plain_seats_instead = { $cause } En su lugar, habrá un jugador y un rival.
link_plain_mode_instead = { $cause } En su lugar, jugarás { $mode } sin cambios.

link_accepts_range = de { $least } a { $most }
link_accepts_level = un nivel del 1 al { $last }
link_accepts_date = una fecha como AAAA-MM-DD, o today
link_accepts_seed = un número entero de 0 a { $most }
link_accepts_size = COLUMNASxFILAS, de 5 a 64 cada una
link_accepts_speed = de 30 a 1000 (ms por paso), { $names }
link_accepts_twists = none, o una lista a elegir entre { $names }
