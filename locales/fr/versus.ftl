versus_two_players = Deux joueurs
versus_two_players_detail = Partagez le clavier ou l’écran.
versus_two_players_timed = À deux, le pas à pas est impossible, alors les serpents foncent.
versus_one_rival = Un rival
versus_one_rival_detail = Toi contre l’ordinateur.
versus_three_rivals = Trois rivaux
versus_three_rivals_detail = Quatre serpents, un seul survivant !
versus_online_detail = Envoie un lien à tes amis.

versus_share_rules = Partager les règles
versus_size = Taille
versus_size_small = Petite
versus_size_normal = Normale
versus_size_large = Grande
versus_size_vast = Géante
versus_size_tall = Haute
versus_speed_default = Par défaut

versus_seats = Joueurs
versus_seat = Joueur { $number }
versus_seat_human = Humain
versus_seat_rival = Rival
versus_seat_empty = Aucun
versus_seat_keys = Touches du joueur { $number }
versus_rivals = Rivaux
versus_skill = Difficulté
versus_first_gamepad = Première manette
