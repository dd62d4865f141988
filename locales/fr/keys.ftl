key_backspace = Retour arrière
key_enter = Entrée
key_escape = Échap
key_space = Espace
key_on_number_pad = Pavé { $key }

action_steer =
    { $way ->
        [up] Haut
        [right] Droite
        [down] Bas
       *[left] Gauche
    }
action_steer_seat =
    { $way ->
        [up] Haut, joueur { $number }
        [right] Droite, joueur { $number }
        [down] Bas, joueur { $number }
       *[left] Gauche, joueur { $number }
    }
action_pause = Pause
action_restart = Recommencer
action_hint = Indice
action_view = 2D ou 3D
action_mute = Sans son
action_help = Aide

key_is_reserved = Impossible d’utiliser { $key } : la page en a besoin.
key_steers = { $key } sert déjà à aller { $way }. Change d’abord cette touche.
key_steers_seat = { $key } sert déjà au joueur { $number } pour aller { $way }. Change d’abord cette touche.
key_is_used =
    { $action ->
        [pause] { $key } sert déjà pour la pause. Change d’abord cette touche.
        [restart] { $key } sert déjà à recommencer. Change d’abord cette touche.
        [hint] { $key } sert déjà pour les indices. Change d’abord cette touche.
        [view] { $key } sert déjà à changer de vue. Change d’abord cette touche.
        [mute] { $key } sert déjà à couper le son. Change d’abord cette touche.
       *[help] { $key } sert déjà pour l’aide. Change d’abord cette touche.
    }
