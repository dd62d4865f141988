link_bad_value = Im Link kann { $name } nicht „{ $value }“ sein. Erlaubt: { $accepts }.
link_quest_has_own_rules = Ein Level im Abenteuer hat eigene Regeln. Die aus dem Link gelten deshalb nicht.
link_daily_has_own_rules = Ein Tagesspiel ist für alle gleich. Die anderen Regeln aus dem Link gelten deshalb nicht.
link_seats_need_versus = Spieler, Gegner und Stärke gibt es nur bei mode=versus. Sie gelten deshalb nicht.
link_plain_seats_instead = { $cause } Du spielst stattdessen gegen einen Gegner.
link_plain_mode_instead = { $cause } Du spielst stattdessen einfach { $mode }.

link_accepts_range = { $least } bis { $most }
link_accepts_level = ein Level von 1 bis { $last }
link_accepts_date = ein Datum als JJJJ-MM-TT oder today
link_accepts_seed = eine ganze Zahl von 0 bis { $most }
link_accepts_size = SPALTENxZEILEN, je 5 bis 64
link_accepts_speed = 30 bis 1000 (ms pro Schritt), { $names }
link_accepts_twists = none oder eine Liste aus { $names }
