records_games = Partidas
records_wins = Victorias
records_apples = Manzanas
records_steps = Pasos
records_against_rivals = Batallas contra rivales

records_filter = Partidas que se muestran
records_filter_all = Todas
records_filter_daily = Retos
records_filter_levels = Niveles
records_empty = Juega una partida y verás aquí su récord.
records_show_more = Ver más

records_best_split =
    { $apples ->
        [one] Récord en { $apples } manzana
       *[other] Récord en { $apples } manzanas
    }
records_split =
    { $apples ->
        [one] { $apples } manzana en { $time }
       *[other] { $apples } manzanas en { $time }
    }
records_latest_run = Última · { $date }
records_replay = Repetición
records_race = Competir
records_share = Compartir
records_copy_result = Copiar resultado
records_remove = Quitar
records_recent_scores = Últimos resultados
records_chart = Puntos, empezando por los más antiguos: { $scores }

records_match_rounds = { $most }–{ $next }
records_match_tied = Hay empate, { $most } a { $most }.
records_match_you_lead = Vas ganando { $most } a { $next }.
records_match_leads = { $name } va ganando { $most } a { $next }.
records_match_you_won = Ganaste { $most } a { $next }.
records_match_won = { $name } ganó { $most } a { $next }.
records_match_stopped_tied = Se detuvo con empate, { $most } a { $most }.
records_match_you_led = Se detuvo cuando ganabas { $most } a { $next }.
records_match_led = Se detuvo cuando { $name } ganaba { $most } a { $next }.
records_level_you_won = Ganaste.
records_level_won = Ganó { $name }.
records_match_first_seat =
    { $count ->
        [one] El primer jugador ganó { $count } ronda.
       *[other] El primer jugador ganó { $count } rondas.
    }
records_matches =
    { $count ->
        [one] { $count } batalla
       *[other] { $count } batallas
    }

records_backup_advice = Los récords se quedan en este navegador. Expórtalos para no perderlos o para llevarlos a otro.
records_home_screen_advice = El juego de tu pantalla de inicio guarda sus propios récords: exporta en uno e importa en el otro.
records_export = Exportar
records_import = Importar
