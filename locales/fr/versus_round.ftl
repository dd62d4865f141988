match_aim = Le dernier serpent en vie gagne la manche. Gagne 3 manches !
match_skip_round = Manche suivante

match_rounds_won = Manches gagnées
match_length = Longueur

match_missing_keys = Il faut d’autres touches au joueur { $number }.
match_use_free_keys = Donner { $keys } au joueur { $number }
match_reset_keys = Tout remettre par défaut

match_ready = Bouge ou appuie sur Démarrer
match_deserted = En pause, car personne ne joue
match_steer_for_next_round = Bouge pour lancer la manche suivante
match_autopilot = Le pilote auto joue. Tourne pour reprendre la main
match_replay_caption = Replay · { $round } · pas { $step } sur { $steps }

match_side-anywhere = glisse le doigt
match_side-left = côté gauche
match_side-right = côté droit
match_side-top = en haut
match_side-bottom = en bas
match_side-top_left = en haut à gauche
match_side-top_right = en haut à droite
match_side-bottom_left = en bas à gauche
match_side-bottom_right = en bas à droite

match_devices_only_player = Ou { $keys }, une manette, ou glisse le doigt n’importe où
match_devices = Ou la manette { $gamepad }, ou glisse le doigt de ton côté de l’écran

match_restart_title = Lancer un nouveau match ?
match_restart_consequence = Ce match va s’arrêter.
match_restart_is_loss = Ce match va s’arrêter, et comptera comme une défaite.
match_restart_confirm = Nouveau match

match_record =
    { $skill ->
        [easy] Contre les rivaux faciles : { $record }
       *[normal] Contre les rivaux normaux : { $record }
        [hard] Contre les rivaux difficiles : { $record }
    }
match_watch_replay = Voir le replay
match_change_players = Changer de joueurs
