editor_try = Tester
editor_share = Partager

editor_tools = Outil
editor_changes = Modifications
editor_undo = Annuler
editor_redo = Rétablir
editor_zoom = Zoom
editor_zoom_in = Zoomer
editor_zoom_out = Dézoomer
editor_zoom_fit = Voir tout le plateau
editor_tooltip = { $name } ({ $keys })
editor_undo_keys = Ctrl+Z
editor_redo_keys = Ctrl+Y
editor_undo_keys_apple = ⌘Z
editor_redo_keys_apple = ⇧⌘Z

editor_drawing = Dessin
editor_can_be_shared = Tu as réussi ce niveau, tu peux donc le partager.
editor_must_be_won = Teste ton niveau. Réussis-le pour le partager.
editor_not_saved = Pas enregistré !

editor_mend_no_start = Choisis Serpent 1 et dessine-le.
editor_mend_erase_snake = Efface la tête d’un serpent.
editor_mend_player = Choisis le pinceau de ce serpent et change qui le dirige.
editor_mend_no_rival = Dessine Serpent 2, ou choisis un autre objectif.
editor_mend_needless_rival = Choisis cet objectif, ou efface la tête de ce serpent.
editor_mend_speed = Choisis une autre vitesse.
editor_mend_no_room = Choisis son pinceau, puis déplace, tourne ou raccourcis le serpent.
editor_mend_added_snake = Efface ce qui gêne, ou déplace le premier serpent.
editor_mend_walls = Efface un mur pour laisser passer le serpent.
editor_mend_no_exit = Dessine une sortie, ou choisis un autre objectif.
editor_mend_needless_exit = Choisis cet objectif, ou efface la sortie.
editor_mend_too_few_apples = Dessine plus de pommes, ou demandes-en moins.
editor_mend_twists = Change les variantes, ou efface l’objet.
editor_mend_half_gate = Redessine l’écluse, ou efface-la.
editor_mend_ownerless = Dessine une autre pomme, ou efface l’objet.

editor_tips = Astuces
editor_tips_mouse = Souris
editor_tips_mouse_text = Le clic droit efface. Alt et un clic prennent un pinceau. La molette zoome. Maintiens Espace ou le bouton du milieu pour déplacer le plateau.
editor_tips_touch = Doigts
editor_tips_touch_text = Un doigt dessine. Deux doigts zooment et déplacent le plateau.
editor_tips_keys = Touches
editor_keys = Les flèches déplacent, Espace peint, Maj avec une flèche dessine et Suppr efface.

editor_symmetries = Miroir
editor_current_symmetry = Miroir : { $symmetry }
editor_no_symmetry = Miroir : non
editor_brushes = Pinceau
editor_current_brush = Pinceau : { $brush }

editor_number_less = { $name } : moins
editor_number_more = { $name } : plus
editor_number_range = Tape un nombre entier de { $least } à { $most }.

editor_facing = Direction
editor_facing_up = Haut
editor_facing_right = Droite
editor_facing_down = Bas
editor_facing_left = Gauche
editor_steered_by = Dirigé par
editor_length = Longueur

editor_level = Niveau
editor_title = Titre
editor_cut_off = Un bout de ton dessin dépasse du plateau. Agrandis le plateau pour le retrouver.
editor_random_apples = Nouvelles pommes
editor_apples_at_once = Sur le plateau
editor_apples_none = Aucune nouvelle pomme n’apparaît. Il n’y a que celles que tu dessines.
editor_apples_some = De nouvelles pommes apparaissent pour qu’il y en ait au moins { $count } sur le plateau. Celles que tu dessines comptent aussi.
editor_seed = Graine
editor_seed_note = Avec une autre graine, les nouveaux objets apparaissent ailleurs.
editor_step_millis = Millisecondes par pas
editor_twist_summary = { $twist } : { $summary }

editor_goals = Objectif
editor_current_goal = Objectif : { $goal }
editor_apples_to_eat = À manger
editor_apples_before_exit = À manger d’abord
editor_steps_to_last = Pas

editor_as_text = En texte
editor_export_file = Exporter un fichier
editor_copy_text = Copier le texte

editor_new_level = Nouveau niveau
editor_no_levels = Tout ce que tu dessines est gardé ici.
editor_level_won = Réussi et prêt à partager
editor_level_not_won = Pas encore réussi
editor_open = Ouvrir
editor_copy = Copier
editor_delete = Supprimer

editor_import = Importer
editor_level_text = Texte d’un niveau
editor_import_text = Importer le texte
editor_import_file = Importer un fichier
editor_text_empty = Il n’y a pas de texte à importer. Colle un niveau, ou choisis un fichier.
editor_file_empty = Ce fichier est vide.
editor_file_too_large = Le texte d’un niveau fait au plus { $kilobytes } Ko.
editor_file_not_utf8 = Ce fichier n’est pas du texte UTF-8. Réenregistre-le en UTF-8, ou colle son texte.
editor_file_unreadable = Impossible de lire le fichier.
