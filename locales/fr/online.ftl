online_welcome = Joue à distance entre amis
online_invited = On t’invite à jouer !
online_privacy = Le jeu passe par des relais publics et montre ton adresse réseau aux autres joueurs.
online_privacy_own = Le jeu passe par des relais qui peuvent être publics et montre ton adresse réseau aux autres joueurs.
online_name_advice = Les autres verront ce nom. Choisis plutôt un pseudo.
online_create = Créer un salon
online_join = Rejoindre
online_code_field = Ou tape le code d’un salon
online_connecting = Connexion…
online_searching = Recherche du salon…
online_waiting_detail = Ça peut prendre quelques secondes.
online_cancel = Annuler
online_not_offered = Ce site ne propose pas de jeu en ligne.

online_broken_link = Cette invitation ne marche pas. Demande qu’on te la renvoie, ou tape le code.
online_code_letter = Un code n’a que des chiffres, mais celui-ci contient « { $letter } ».
online_code_short = Ce code est trop court. Un code a 20 chiffres.
online_code_long = Ce code est trop long. Un code a 20 chiffres.
online_code_mistyped = Un chiffre de ce code est faux. Vérifie-les un par un.

online_invite = Invite tes amis
online_share_link = Partager le lien
online_invitation_words = 🐲 Viens jouer à Dragon Snake avec moi !
online_qr_code = QR code du lien
online_read_aloud = Ou dicte ce code :
online_is_locked = Verrouillé : plus personne ne peut entrer
online_relay_lost = Aucun relais ne répond, donc plus personne ne peut entrer. Tu peux continuer à jouer.

online_people = Qui est dans le salon
online_is_you = Toi
online_is_host = Hôte
online_is_away = Ailleurs
online_is_gone = Hors ligne
online_is_watching = Regarde
online_is_ready = On y va !
online_free_seat = Place libre
online_wins = Matchs gagnés
online_rival_wins =
    { $count ->
        [one] Les rivaux ont gagné { $count } match.
       *[other] Les rivaux ont gagné { $count } matchs.
    }
online_remove = Exclure { $name }
online_lock = Verrouiller le salon
online_leave = Quitter le salon
online_new_host = { $name } est maintenant l’hôte.
online_news_you_host = Tu es maintenant l’hôte.
online_news_joined = { $name } a rejoint le salon.
online_news_left = { $name } a quitté le salon.
online_news_away = { $name } est ailleurs.
online_news_gone = { $name } est hors ligne.
online_news_back = { $name } est de retour.
online_news_stopped = Le match a été arrêté.

online_notice_in_room = Tu es toujours dans un salon.
online_notice_match = Match en cours dans ton salon !
online_notice_go = Aller au salon

online_rules = Règles
online_change_rules = Changer les règles
online_bad_speed = Cette vitesse ne marche pas en ligne.
online_needs_players = Attends quelqu’un, ou ajoute un rival.
online_can_start = Démarre quand tout le monde est là.
online_waiting_for_host = L’hôte va lancer le match.
online_match_is_on = Un match est en cours.
online_to_match = Aller au match
online_stop = Arrêter le match

online_to_room = Salon
online_you_watch = Tu regardes.
online_poor = Connexion lente
online_reconnecting = Reconnexion…
online_speed_advice = La connexion est lente. Ça marchera mieux en baissant la vitesse.
online_slow_down = Ralentir
online_stand_in = 🤖 { $name }
online_sign_away = Un rival remplace { $names }.
online_sign_gone = Connexion perdue avec { $names }. Un rival prend la main.
online_waiting_for_others = C’est bon pour toi. On attend les autres…
online_others_ready =
    { $count ->
        [one] { $count } personne veut rejouer.
       *[other] { $count } personnes veulent rejouer.
    }
online_too_few = Il n’y a plus personne pour jouer. Va au salon pour ajouter un rival.
online_rounds_won =
    { $count ->
        [one] Tu as gagné { $count } manche.
       *[other] Tu as gagné { $count } manches.
    }

online_emotes = Dis quelque chose
online_emoted = { $name } : { $words }
online_emote_wave = Salut !
online_emote_laugh = Ha ha !
online_emote_wow = Waouh !
online_emote_oops = Oups !
online_emote_applause = Bien joué !
online_emote_heart = Merci !

online_unsupported = Ce navigateur ne permet pas de jouer en ligne
online_unsupported_advice = Essaie un autre navigateur. L’adresse du jeu doit commencer par https.
online_no_script = Impossible de charger le jeu en ligne
online_no_script_advice = Vérifie ta connexion, puis recharge la page.
online_bad_setting = Le jeu en ligne est mal réglé sur ce site
online_bad_setting_advice = Demande à la personne qui gère le site de vérifier « { $name } ».
online_no_relay = Aucun relais ne répond
online_no_relay_advice = Les relais aident les joueurs à se trouver. Vérifie ta connexion, ou essaie un autre réseau.
online_unused = Tu as quitté le salon
online_unused_advice = Il ne s’y est rien passé pendant une demi-heure. Réessaie pour y retourner.
online_nobody = Il n’y a personne dans ce salon
online_nobody_advice = Demande à la personne qui t’invite de laisser le jeu ouvert, ou d’envoyer un nouveau lien.
online_no_path = Vos deux réseaux n’arrivent pas à se connecter
online_no_path_advice = Essayez le même Wi-Fi, ou un autre réseau. Ou envoie un défi, et jouez à tour de rôle.
online_full = Ce salon est plein
online_full_advice = Il y a déjà 8 personnes. Réessaie quand quelqu’un sera parti.
online_locked = Ce salon est verrouillé
online_locked_advice = Demande à l’hôte de l’ouvrir, puis réessaie.
online_removed = L’hôte t’a fait sortir du salon
online_removed_advice = Tu peux créer ton propre salon.
online_room_newer = L’hôte a une version plus récente du jeu
online_room_newer_advice = Recharge la page pour l’avoir, puis reviens.
online_room_older = L’hôte a une version plus ancienne du jeu
online_room_older_advice = Demande-lui de recharger la page, puis réessaie.
online_elsewhere = Tu es déjà dans ce salon dans un autre onglet
online_elsewhere_advice = Joue là-bas, ou réessaie pour jouer ici.
online_dropped = Ta partie et celle de l’hôte ne correspondent pas
online_dropped_advice = Recharge la page, puis reviens.

online_try_again = Réessayer
online_reload = Recharger
online_challenge = Envoyer un défi
online_other_room = Autre salon
