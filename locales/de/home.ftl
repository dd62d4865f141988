home_ways = Noch mehr spielen
# This and home_daily hold a soft hyphen (U+00AD), where a narrow tile breaks them.
home_quest = Aben­teuer
home_quest_line =
    { $stars ->
        [0] 40 Level, 5 Welten
       *[other] Du hast { $stars } ★
    }
home_daily = Tages­spiel
home_daily_line =
    { $streak ->
        [0] Jeden Tag neu
        [one] { $streak } Tag in Folge
       *[other] { $streak } Tage in Folge
    }
home_versus = Duell
home_versus_line = Bis zu 4 Schlangen
home_online_line = Freunde überall
home_online_in_room = Zurück zum Raum
home_twists = Twists
home_twists_line =
    { $count ->
        [one] { $count } neue Regel
       *[other] { $count } neue Regeln
    }

home_bright_look = Bunter Look
