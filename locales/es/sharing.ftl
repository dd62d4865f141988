sharing_share = Compartir
sharing_send_back = Responder
sharing_copy_result = Copiar resultado

sharing_link_copied = Enlace copiado.
sharing_text_copied = Texto copiado.
sharing_result_copied = Resultado copiado.
sharing_answer_copied = Enlace copiado. ¡Envíaselo a quien te desafió!
sharing_copy_by_hand = Copia esto para compartirlo:
sharing_field_label = Texto para copiar
sharing_save_refused = El navegador no dejó guardar el archivo.

sharing_challenge =
    { $score ->
        [one] 🐲 Hice { $score } punto en Dragon Snake. ¿Puedes ganarme?
       *[other] 🐲 Hice { $score } puntos en Dragon Snake. ¿Puedes ganarme?
    }
sharing_challenge_practice =
    { $score ->
        [one] 🐲 Hice { $score } punto en Dragon Snake, con un poco de ayuda. ¿Puedes superarlo?
       *[other] 🐲 Hice { $score } puntos en Dragon Snake, con un poco de ayuda. ¿Puedes superarlo?
    }
sharing_challenge_level = 🐲 ¿Puedes ganar este nivel de Dragon Snake?
sharing_challenge_match = 🐲 ¡Mira mi batalla en Dragon Snake!

sharing_answer_won = 🐲 Te gané { $own } a { $other } en Dragon Snake. ¡Te toca!
sharing_answer_lost = 🐲 Me ganaste { $other } a { $own } en Dragon Snake. ¡Aquí va mi intento!
sharing_answer_drawn = 🐲 Empatamos a { $own } en Dragon Snake. ¡Te toca!
sharing_answer_won_level = 🐲 Te gané en este nivel de Dragon Snake. ¡Te toca!
sharing_answer_level = 🐲 Yo también gané este nivel de Dragon Snake. ¡Aquí va mi intento!

sharing_result_title = 🐲 Dragon Snake { $game }
sharing_result_title_with_medal = 🐲 Dragon Snake { $game } { $medal }
sharing_result_score =
    🍎 { $score } { $score ->
        [one] punto
       *[other] puntos
    } en { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }
sharing_result_practice_score =
    🍎 { $score } { $score ->
        [one] punto
       *[other] puntos
    } en { $steps } { $steps ->
        [one] paso
       *[other] pasos
    } (práctica)
sharing_result_try = 🎯 { $name }
sharing_result_later_try =
    { $number ->
        [1] 🔁 { $name } (primer intento: { $score })
       *[other] 🔁 { $name } (intento { $number }: { $score })
    }
sharing_result_streak = 🔥 Racha: { $streak }
