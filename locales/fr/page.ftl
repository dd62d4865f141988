page_dismiss = Fermer
page_cancel = Annuler

page_finish_title = Terminer cette partie ?
page_finish_consequence = Elle s’arrête ici, avec un score de { $score }.
page_finish_confirm = Terminer la partie

page_hints_title = Afficher les indices ?
page_hints_confirm = Voir les indices
page_autopilot_title = Laisser jouer le pilote auto ?
page_autopilot_confirm = Passer la main
page_practice_consequence = Ton score de { $score } est gardé. La suite de la partie est un entraînement.
page_level_practice_consequence = La suite de cet essai est un entraînement : elle ne donne ni étoile ni lien.

page_discard_title = Abandonner cette partie ?
page_discard_consequence = « { $game } » s’arrête ici.
page_discard_score = Le score est gardé.
page_discard_practice = C’était un entraînement, donc pas de record.
page_discard_level = Tu gardes les étoiles que tu as.
page_discard_against_rivals = Un abandon compte comme une défaite.
page_discard_match = Personne ne gagne.
page_discard_confirm = Abandonner

page_delete_level_title = Supprimer ce niveau ?
page_delete_level_consequence = « { $title } » disparaît de ce navigateur. Les liens que tu as partagés marchent toujours.
page_delete_level_unknown = Ce niveau
page_delete_level_confirm = Supprimer le niveau

page_remove_run_title = Retirer cette partie ?
page_remove_run_consequence = Son score et son replay disparaissent de tes records.
page_remove_run_confirm = Retirer la partie
