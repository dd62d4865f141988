page_dismiss = Fechar
page_cancel = Cancelar

page_finish_title = Encerrar esta partida?
page_finish_consequence = Ela acaba aqui, com pontuação { $score }.
page_finish_confirm = Encerrar partida

page_hints_title = Mostrar dicas?
page_hints_confirm = Mostrar dicas
page_autopilot_title = Deixar o piloto automático jogar?
page_autopilot_confirm = Deixar
page_practice_consequence = Sua pontuação de { $score } fica guardada. O resto da partida é treino.
page_level_practice_consequence = O resto desta tentativa é treino, então não vale estrela nem link.

page_discard_title = Descartar esta partida?
page_discard_consequence = “{ $game }” acaba aqui.
page_discard_score = Os pontos ficam guardados.
page_discard_practice = Era treino, então não vale recorde.
page_discard_level = Você fica com as estrelas que já tem.
page_discard_against_rivals = Desistir conta como derrota.
page_discard_match = Ninguém vence.
page_discard_confirm = Descartar

page_delete_level_title = Excluir esta fase?
page_delete_level_consequence = “{ $title }” some deste navegador. Os links que você compartilhou continuam valendo.
page_delete_level_unknown = Esta fase
page_delete_level_confirm = Excluir fase

page_remove_run_title = Remover esta partida?
page_remove_run_consequence = Os pontos e o replay dela somem dos seus recordes.
page_remove_run_confirm = Remover partida
