sharing_share = Compartilhar
sharing_send_back = Dar o troco
sharing_copy_result = Copiar resultado

sharing_link_copied = Link copiado.
sharing_text_copied = Texto copiado.
sharing_result_copied = Resultado copiado.
sharing_answer_copied = Link copiado. Mande para quem desafiou você!
sharing_copy_by_hand = Copie isto para compartilhar:
sharing_field_label = Texto para copiar
sharing_save_refused = O navegador não deixou salvar o arquivo.

sharing_challenge = 🐲 Fiz { $score } no Dragon Snake. Consegue ganhar de mim?
sharing_challenge_practice = 🐲 Fiz { $score } no Dragon Snake, com uma ajudinha. Consegue fazer mais?
sharing_challenge_level = 🐲 Consegue passar desta fase do Dragon Snake?
sharing_challenge_match = 🐲 Olha a minha batalha no Dragon Snake!

sharing_answer_won = 🐲 Ganhei de você por { $own } a { $other } no Dragon Snake. Sua vez!
sharing_answer_lost = 🐲 Você ganhou de mim por { $other } a { $own } no Dragon Snake. Olha a minha tentativa!
sharing_answer_drawn = 🐲 A gente empatou em { $own } no Dragon Snake. Sua vez!
sharing_answer_won_level = 🐲 Ganhei de você nesta fase do Dragon Snake. Sua vez!
sharing_answer_level = 🐲 Também passei desta fase do Dragon Snake. Olha a minha tentativa!

sharing_result_title = 🐲 Dragon Snake { $game }
sharing_result_title_with_medal = 🐲 Dragon Snake { $game } { $medal }
sharing_result_score =
    🍎 { $score } { $score ->
        [one] ponto
       *[other] pontos
    } em { $steps } { $steps ->
        [one] passo
       *[other] passos
    }
sharing_result_practice_score =
    🍎 { $score } { $score ->
        [one] ponto
       *[other] pontos
    } em { $steps } { $steps ->
        [one] passo
       *[other] passos
    } (treino)
sharing_result_try = 🎯 { $name }
sharing_result_later_try =
    { $number ->
        [1] 🔁 { $name } (primeira tentativa: { $score })
       *[other] 🔁 { $name } (tentativa { $number }: { $score })
    }
sharing_result_streak = 🔥 Sequência: { $streak }
