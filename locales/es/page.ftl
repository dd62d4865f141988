page_dismiss = Cerrar
page_cancel = Cancelar

page_finish_title = ¿Terminar esta partida?
page_finish_consequence =
    { $score ->
        [one] Termina aquí, con { $score } punto.
       *[other] Termina aquí, con { $score } puntos.
    }
page_finish_confirm = Terminar partida

page_hints_title = ¿Mostrar pistas?
page_hints_confirm = Mostrar pistas
page_autopilot_title = ¿Dejar que juegue el piloto automático?
page_autopilot_confirm = Que juegue
page_practice_consequence = Tu puntuación de { $score } se guarda. El resto de la partida es práctica.
page_level_practice_consequence = El resto de este intento es práctica, así que no da estrellas ni enlace.

page_discard_title = ¿Descartar esta partida?
page_discard_consequence = «{ $game }» termina aquí.
page_discard_score = Los puntos se guardan.
page_discard_practice = Era de práctica, así que no cuenta para los récords.
page_discard_level = Conservas las estrellas que tienes.
page_discard_against_rivals = Rendirse cuenta como derrota.
page_discard_match = No gana nadie.
page_discard_confirm = Descartar

page_delete_level_title = ¿Borrar este nivel?
page_delete_level_consequence = «{ $title }» se borra de este navegador. Los enlaces que compartiste siguen funcionando.
page_delete_level_unknown = Este nivel
page_delete_level_confirm = Borrar nivel

page_remove_run_title = ¿Quitar esta partida?
page_remove_run_consequence = Sus puntos y su repetición desaparecen de tus récords.
page_remove_run_confirm = Quitar partida
