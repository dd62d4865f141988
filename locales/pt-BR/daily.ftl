daily_name = Jogo do dia nº { $number }
daily_next_game = Próximo jogo em { $hours } h { $minutes } min
daily_reminder = 🔥 { $streak } · O jogo de hoje espera você

daily_medals = Medalhas
daily_medal_bronze = Bronze
daily_medal_silver = Prata
daily_medal_gold = Ouro
daily_medal_target_label = { $medal } com
daily_medal_won_label = { $medal }, já é sua, com

daily_try =
    { $number ->
        [1] Primeira tentativa
       *[other] Tentativa { $number }
    }
daily_later_try = Outra tentativa
daily_will_be_result = Este será seu resultado
daily_is_result = Este é o seu resultado
daily_result =
    { $number ->
        [1] Pontos da primeira tentativa: { $score }
       *[other] Seu resultado é { $score }, da tentativa { $number }
    }
daily_your_result = Seu resultado
daily_result_unfinished = Ainda não terminou
daily_first_try_rule = A primeira tentativa é o seu resultado. Qualquer uma pode valer medalha.

daily_streak_to_start = Jogue hoje sem ajuda para começar uma sequência
daily_streak_at_stake =
    { $days ->
        [one] Hoje ainda falta uma partida sem ajuda para manter sua sequência de { $days } dia
       *[other] Hoje ainda falta uma partida sem ajuda para manter sua sequência de { $days } dias
    }
daily_streak =
    { $days ->
        [one] 🔥 Sequência: { $days } dia
       *[other] 🔥 Sequência: { $days } dias
    }

daily_spare_days =
    { $count ->
        [0] Sem folgas
        [one] ❤️ { $count } folga
       *[other] ❤️ { $count } folgas
    }
daily_spare_rule = Se você faltar um dia, uma folga salva sua sequência.
daily_spare_used = Uma folga salvou sua sequência!
daily_spare_earned = Você ganhou uma folga!
daily_spare_next =
    { $days ->
        [one] Jogue mais { $days } dia para ganhar uma folga.
       *[other] Jogue mais { $days } dias para ganhar uma folga.
    }
daily_spare_full = Você já tem o máximo de folgas.

daily_today = Hoje
daily_play_today = Jogar agora
daily_best = Seu recorde de hoje: { $score }
daily_calendar = Calendário
daily_earlier_game = O jogo de outro dia
daily_open_earlier_game = Abrir
daily_earlier_month = Mês anterior
daily_later_month = Próximo mês
daily_legend_kept = Jogado no dia
daily_legend_spared = Salvo por uma folga
daily_calendar_note = Dá para jogar qualquer dia pelas medalhas. Só o jogo de hoje aumenta a sequência.

daily_monday = Seg
daily_tuesday = Ter
daily_wednesday = Qua
daily_thursday = Qui
daily_friday = Sex
daily_saturday = Sáb
daily_sunday = Dom

daily_month =
    { $month ->
        [1] Janeiro de { $year }
        [2] Fevereiro de { $year }
        [3] Março de { $year }
        [4] Abril de { $year }
        [5] Maio de { $year }
        [6] Junho de { $year }
        [7] Julho de { $year }
        [8] Agosto de { $year }
        [9] Setembro de { $year }
        [10] Outubro de { $year }
        [11] Novembro de { $year }
       *[12] Dezembro de { $year }
    }

daily_day =
    { $month ->
        [1] { $day } de janeiro
        [2] { $day } de fevereiro
        [3] { $day } de março
        [4] { $day } de abril
        [5] { $day } de maio
        [6] { $day } de junho
        [7] { $day } de julho
        [8] { $day } de agosto
        [9] { $day } de setembro
        [10] { $day } de outubro
        [11] { $day } de novembro
       *[12] { $day } de dezembro
    }
daily_day_score = pontos: { $score }
daily_day_kept = jogado no dia
daily_day_spared = salvo por uma folga
