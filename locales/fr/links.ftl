link_bad_value = Dans le lien, { $name } ne peut pas valoir « { $value } ». Valeurs possibles : { $accepts }.
link_quest_has_own_rules = Un niveau de l’aventure a ses propres règles, donc celles du lien sont ignorées.
link_daily_has_own_rules = La partie du jour est la même pour tout le monde, donc les autres règles du lien sont ignorées.
link_seats_need_versus = Les joueurs, les rivaux et la difficulté ne servent qu’avec mode=versus, donc ils sont ignorés.
link_plain_seats_instead = { $cause } À la place, voici un joueur contre un rival.
link_plain_mode_instead = { $cause } À la place, voici le mode { $mode } tout simple.

link_accepts_range = de { $least } à { $most }
link_accepts_level = un niveau de 1 à { $last }
link_accepts_date = une date au format AAAA-MM-JJ, ou today
link_accepts_seed = un nombre entier de 0 à { $most }
link_accepts_size = COLONNESxLIGNES, de 5 à 64 chacune
link_accepts_speed = de 30 à 1000 (ms par pas), { $names }
link_accepts_twists = none, ou une liste choisie parmi { $names }
