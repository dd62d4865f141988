page_dismiss = Schließen
page_cancel = Abbrechen

page_finish_title = Dieses Spiel beenden?
page_finish_consequence = Es endet mit Punktestand { $score }.
page_finish_confirm = Spiel beenden

page_hints_title = Tipps zeigen?
page_hints_confirm = Tipps zeigen
page_autopilot_title = Soll der Autopilot spielen?
page_autopilot_confirm = Übergeben
page_practice_consequence = Dein Punktestand von { $score } bleibt. Der Rest des Spiels ist Training.
page_level_practice_consequence = Der Rest dieses Versuchs ist Training. Es gibt also keinen Stern und keinen Link.

page_discard_title = Dieses Spiel verwerfen?
page_discard_consequence = „{ $game }“ endet jetzt.
page_discard_score = Die Punkte bleiben erhalten.
page_discard_practice = Es war Training, also gibt es keinen Rekord.
page_discard_level = Deine Sterne behältst du.
page_discard_against_rivals = Aufgeben zählt als Niederlage.
page_discard_match = Niemand gewinnt.
page_discard_confirm = Verwerfen

page_delete_level_title = Dieses Level löschen?
page_delete_level_consequence = „{ $title }“ verschwindet aus diesem Browser. Geteilte Links gehen weiterhin.
page_delete_level_unknown = Das Level
page_delete_level_confirm = Level löschen

page_remove_run_title = Dieses Spiel entfernen?
page_remove_run_consequence = Punkte und Replay verschwinden aus deinen Rekorden.
page_remove_run_confirm = Spiel entfernen
