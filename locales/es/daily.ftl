daily_name = Reto diario n.º { $number }
daily_next_game = Próximo reto en { $hours } h { $minutes } min
daily_reminder = 🔥 { $streak } · El reto de hoy te espera

daily_medals = Medallas
daily_medal_bronze = Bronce
daily_medal_silver = Plata
daily_medal_gold = Oro
daily_medal_target_label = { $medal } con
daily_medal_won_label = { $medal }, ya la tienes, con

daily_try =
    { $number ->
        [1] Primer intento
       *[other] Intento { $number }
    }
daily_later_try = Otro intento
daily_will_be_result = Este será tu resultado
daily_is_result = Este es tu resultado
daily_result =
    { $number ->
        [1] Puntos de tu primer intento: { $score }
       *[other] Tu resultado es { $score }, del intento { $number }
    }
daily_your_result = Tu resultado
daily_result_unfinished = Sin terminar
daily_first_try_rule = Tu primer intento es tu resultado. Con cualquiera puedes ganar medalla.

daily_streak_to_start = Juega hoy sin ayuda para empezar una racha
daily_streak_at_stake =
    { $days ->
        [one] Hoy te falta una partida sin ayuda para mantener tu racha de { $days } día
       *[other] Hoy te falta una partida sin ayuda para mantener tu racha de { $days } días
    }
daily_streak =
    { $days ->
        [one] 🔥 Racha: { $days } día
       *[other] 🔥 Racha: { $days } días
    }

daily_spare_days =
    { $count ->
        [0] Sin comodines
        [one] ❤️ { $count } comodín
       *[other] ❤️ { $count } comodines
    }
daily_spare_rule = Si faltas un día, un comodín salva tu racha.
daily_spare_used = ¡Un comodín salvó tu racha!
daily_spare_earned = ¡Ganaste un comodín!
daily_spare_next =
    { $days ->
        [one] Juega { $days } día más para ganar un comodín.
       *[other] Juega { $days } días más para ganar un comodín.
    }
daily_spare_full = Ya no te caben más comodines.

daily_today = Hoy
daily_play_today = Jugar el reto de hoy
daily_best = Tu récord de hoy: { $score }
daily_calendar = Calendario
daily_earlier_game = Un reto anterior
daily_open_earlier_game = Abrir
daily_earlier_month = Mes anterior
daily_later_month = Mes siguiente
daily_legend_kept = Jugado ese día
daily_legend_spared = Salvado por un comodín
daily_calendar_note = Puedes jugar cualquier día por sus medallas. Solo el reto de hoy alarga la racha.

daily_monday = Lun
daily_tuesday = Mar
daily_wednesday = Mié
daily_thursday = Jue
daily_friday = Vie
daily_saturday = Sáb
daily_sunday = Dom

daily_month =
    { $month ->
        [1] Enero de { $year }
        [2] Febrero de { $year }
        [3] Marzo de { $year }
        [4] Abril de { $year }
        [5] Mayo de { $year }
        [6] Junio de { $year }
        [7] Julio de { $year }
        [8] Agosto de { $year }
        [9] Septiembre de { $year }
        [10] Octubre de { $year }
        [11] Noviembre de { $year }
       *[12] Diciembre de { $year }
    }

daily_day =
    { $month ->
        [1] { $day } de enero
        [2] { $day } de febrero
        [3] { $day } de marzo
        [4] { $day } de abril
        [5] { $day } de mayo
        [6] { $day } de junio
        [7] { $day } de julio
        [8] { $day } de agosto
        [9] { $day } de septiembre
        [10] { $day } de octubre
        [11] { $day } de noviembre
       *[12] { $day } de diciembre
    }
daily_day_score = puntos: { $score }
daily_day_kept = jugado ese día
daily_day_spared = salvado por un comodín
