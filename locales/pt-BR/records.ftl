records_games = Partidas
records_wins = Vitórias
records_apples = Maçãs
records_steps = Passos
records_against_rivals = Batalhas contra rivais

records_filter = Partidas para mostrar
records_filter_all = Todas
records_filter_daily = Do dia
records_filter_levels = Fases
records_empty = Jogue uma partida, e o recorde aparece aqui.
records_show_more = Ver mais

records_best_split =
    { $apples ->
        [one] Recorde em { $apples } maçã
       *[other] Recorde em { $apples } maçãs
    }
records_split =
    { $apples ->
        [one] { $apples } maçã em { $time }
       *[other] { $apples } maçãs em { $time }
    }
records_latest_run = Última · { $date }
records_replay = Replay
records_race = Disputar
records_share = Compartilhar
records_copy_result = Copiar resultado
records_remove = Remover
records_recent_scores = Últimas pontuações
records_chart = Pontuações, a partir da mais antiga: { $scores }

records_match_rounds = { $most }–{ $next }
records_match_tied = Está empatado em { $most } a { $most }.
records_match_you_lead = Você está ganhando de { $most } a { $next }.
records_match_leads = { $name } está ganhando de { $most } a { $next }.
records_match_you_won = Você venceu por { $most } a { $next }.
records_match_won = { $name } venceu por { $most } a { $next }.
records_match_stopped_tied = Parou no empate de { $most } a { $most }.
records_match_you_led = Parou quando você ganhava de { $most } a { $next }.
records_match_led = Parou quando { $name } ganhava de { $most } a { $next }.
records_level_you_won = Você venceu.
records_level_won = { $name } venceu.
records_match_first_seat =
    { $count ->
        [one] O primeiro jogador venceu { $count } rodada.
       *[other] O primeiro jogador venceu { $count } rodadas.
    }
records_matches =
    { $count ->
        [one] { $count } batalha
       *[other] { $count } batalhas
    }

records_backup_advice = Os recordes ficam neste navegador. Exporte para não perder nada ou para levar a outro lugar.
records_home_screen_advice = O jogo na sua Tela de Início guarda recordes separados: exporte em um e importe no outro.
records_export = Exportar
records_import = Importar
