daily_name = Tagesspiel { $number }
daily_next_game = Nächstes Spiel in { $hours } Std. { $minutes } Min.
daily_reminder = 🔥 { $streak } · Dein Tagesspiel wartet

daily_medals = Medaillen
daily_medal_bronze = Bronze
daily_medal_silver = Silber
daily_medal_gold = Gold
daily_medal_target_label = { $medal } ab
daily_medal_won_label = { $medal }, gewonnen, ab

daily_try =
    { $number ->
        [1] Erster Versuch
       *[other] Versuch { $number }
    }
daily_later_try = Ein späterer Versuch
daily_will_be_result = Das wird dein Ergebnis
daily_is_result = Das ist dein Ergebnis
daily_result =
    { $number ->
        [1] Punkte im ersten Versuch: { $score }
       *[other] Dein Ergebnis: { $score }, aus Versuch { $number }
    }
daily_your_result = Dein Ergebnis
daily_result_unfinished = Noch nicht fertig
daily_first_try_rule = Dein erster Versuch ist dein Ergebnis. Medaillen gibt es bei jedem Versuch.

daily_streak_to_start = Spiel heute ohne Hilfe und starte eine Serie
daily_streak_at_stake =
    { $days ->
        [one] Spiel heute noch ohne Hilfe, damit deine Serie von { $days } Tag hält
       *[other] Spiel heute noch ohne Hilfe, damit deine Serie von { $days } Tagen hält
    }
daily_streak =
    { $days ->
        [one] 🔥 Serie: { $days } Tag
       *[other] 🔥 Serie: { $days } Tage
    }

daily_spare_days =
    { $count ->
        [0] Keine Jokertage
        [one] ❤️ { $count } Jokertag
       *[other] ❤️ { $count } Jokertage
    }
daily_spare_rule = Verpasst du einen Tag, rettet ein Jokertag deine Serie.
daily_spare_used = Ein Jokertag hat deine Serie gerettet!
daily_spare_earned = Du hast einen Jokertag verdient!
daily_spare_next =
    { $days ->
        [one] Spiel noch an { $days } Tag, dann gibt es einen Jokertag.
       *[other] Spiel noch an { $days } Tagen, dann gibt es einen Jokertag.
    }
daily_spare_full = Mehr Jokertage kannst du nicht sammeln.

daily_today = Heute
daily_play_today = Tagesspiel starten
daily_best = Dein Rekord heute: { $score }
daily_calendar = Kalender
daily_earlier_game = Ein früheres Tagesspiel
daily_open_earlier_game = Öffnen
daily_earlier_month = Voriger Monat
daily_later_month = Nächster Monat
daily_legend_kept = Am selben Tag gespielt
daily_legend_spared = Vom Jokertag gerettet
daily_calendar_note = Medaillen kannst du für jeden Tag holen. Für die Serie zählt nur das Spiel von heute.

daily_monday = Mo
daily_tuesday = Di
daily_wednesday = Mi
daily_thursday = Do
daily_friday = Fr
daily_saturday = Sa
daily_sunday = So

daily_month =
    { $month ->
        [1] Januar { $year }
        [2] Februar { $year }
        [3] März { $year }
        [4] April { $year }
        [5] Mai { $year }
        [6] Juni { $year }
        [7] Juli { $year }
        [8] August { $year }
        [9] September { $year }
        [10] Oktober { $year }
        [11] November { $year }
       *[12] Dezember { $year }
    }

daily_day =
    { $month ->
        [1] { $day }. Januar
        [2] { $day }. Februar
        [3] { $day }. März
        [4] { $day }. April
        [5] { $day }. Mai
        [6] { $day }. Juni
        [7] { $day }. Juli
        [8] { $day }. August
        [9] { $day }. September
        [10] { $day }. Oktober
        [11] { $day }. November
       *[12] { $day }. Dezember
    }
daily_day_score = Punkte: { $score }
daily_day_kept = am selben Tag gespielt
daily_day_spared = vom Jokertag gerettet
