language_name = Français

startup_title = Dragon Snake : le jeu du serpent
startup_loading = Chargement de Dragon Snake…
startup_failed = Impossible de charger le jeu. Vérifie ta connexion, ou essaie un navigateur plus récent.
startup_crashed = Le jeu s’est arrêté à cause d’une erreur.
startup_no_webassembly = Le jeu a besoin de WebAssembly. Active-le, ou essaie un autre navigateur.
startup_old_browser = Ce navigateur est trop ancien pour le jeu. Il faut au moins Chrome 111, Firefox 121, Safari ou iOS 16.2.
startup_reload = Recharger
