daily_name = Partie du jour nº { $number }
daily_next_game = Prochaine partie dans { $hours } h { $minutes } min
daily_reminder = 🔥 { $streak } · La partie du jour t’attend

daily_medals = Médailles
daily_medal_bronze = Bronze
daily_medal_silver = Argent
daily_medal_gold = Or
daily_medal_target_label = { $medal } à
daily_medal_won_label = { $medal }, médaille gagnée à

daily_try =
    { $number ->
        [1] Premier essai
       *[other] Essai { $number }
    }
daily_later_try = Un autre essai
daily_will_be_result = Ce sera ton résultat
daily_is_result = C’est ton résultat
daily_result =
    { $number ->
        [1] Score de ton premier essai : { $score }
       *[other] Ton résultat est { $score }, à l’essai { $number }
    }
daily_your_result = Ton résultat
daily_result_unfinished = Pas encore fini
daily_first_try_rule = Ton premier essai est ton résultat. Chaque essai peut rapporter une médaille.

daily_streak_to_start = Joue aujourd’hui sans aide pour lancer une série
daily_streak_at_stake =
    { $days ->
        [one] Il te faut encore une partie sans aide aujourd’hui pour garder ta série de { $days } jour
       *[other] Il te faut encore une partie sans aide aujourd’hui pour garder ta série de { $days } jours
    }
daily_streak =
    { $days ->
        [one] 🔥 Série : { $days } jour
       *[other] 🔥 Série : { $days } jours
    }

daily_spare_days =
    { $count ->
        [0] Aucun joker
        [one] ❤️ { $count } joker
       *[other] ❤️ { $count } jokers
    }
daily_spare_rule = Si tu rates un jour, un joker sauve ta série.
daily_spare_used = Un joker a sauvé ta série !
daily_spare_earned = Tu as gagné un joker !
daily_spare_next =
    { $days ->
        [one] Joue encore { $days } jour pour gagner un joker.
       *[other] Joue encore { $days } jours pour gagner un joker.
    }
daily_spare_full = Tu as déjà le maximum de jokers.

daily_today = Aujourd’hui
daily_play_today = Jouer la partie du jour
daily_best = Ton record du jour : { $score }
daily_calendar = Calendrier
daily_earlier_game = La partie d’un autre jour
daily_open_earlier_game = Ouvrir
daily_earlier_month = Mois précédent
daily_later_month = Mois suivant
daily_legend_kept = Joué le jour même
daily_legend_spared = Sauvé par un joker
daily_calendar_note = Tu peux jouer n’importe quel jour pour ses médailles. Seule la partie d’aujourd’hui allonge la série.

daily_monday = Lun
daily_tuesday = Mar
daily_wednesday = Mer
daily_thursday = Jeu
daily_friday = Ven
daily_saturday = Sam
daily_sunday = Dim

daily_month =
    { $month ->
        [1] Janvier { $year }
        [2] Février { $year }
        [3] Mars { $year }
        [4] Avril { $year }
        [5] Mai { $year }
        [6] Juin { $year }
        [7] Juillet { $year }
        [8] Août { $year }
        [9] Septembre { $year }
        [10] Octobre { $year }
        [11] Novembre { $year }
       *[12] Décembre { $year }
    }

daily_day =
    { $month ->
        [1] { $day } janvier
        [2] { $day } février
        [3] { $day } mars
        [4] { $day } avril
        [5] { $day } mai
        [6] { $day } juin
        [7] { $day } juillet
        [8] { $day } août
        [9] { $day } septembre
        [10] { $day } octobre
        [11] { $day } novembre
       *[12] { $day } décembre
    }
daily_day_score = score { $score }
daily_day_kept = joué le jour même
daily_day_spared = sauvé par un joker
