storage_replays_removed = Le stockage était plein, donc de vieux replays ont été retirés. Tous les scores sont gardés.
storage_failing = Le stockage de ce navigateur est bloqué ou plein, donc les records ne seront pas gardés.
storage_level_unsaved = Ton niveau « { $title } » n’est pas enregistré : le stockage de ce navigateur est bloqué ou plein. Pour le garder, copie son texte dans l’éditeur.
storage_levels_unsaved =
    Ton niveau « { $title } » et { $others } { $others ->
        [one] autre
       *[other] autres
    } ne sont pas enregistrés : le stockage de ce navigateur est bloqué ou plein. Pour les garder, copie leur texte dans Mes niveaux.
storage_data_too_new = Certaines données enregistrées viennent d’une version plus récente du jeu. Elles restent telles quelles, et tu peux continuer à jouer.
storage_data_damaged = Certaines données enregistrées sont abîmées. Elles restent telles quelles, et tu peux continuer à jouer.

import_empty = Ce fichier est vide. Rien n’a été modifié.
import_too_large = Ce fichier est trop gros : les limites sont de 20 Mo et 20 000 documents. Rien n’a été modifié.
import_unreadable = Impossible de lire ce fichier. Rien n’a été modifié.
import_not_utf8 = Ce fichier n’est pas du texte UTF-8. Réenregistre-le en UTF-8. Rien n’a été modifié.
import_not_a_backup = Ce fichier n’est pas une sauvegarde de Dragon Snake. Rien n’a été modifié.
import_no_room = Ce fichier ne rentre pas : le stockage de ce navigateur est bloqué ou trop plein. Rien n’a été modifié.

import_not_json = Ce fichier est coupé, abîmé ou n’est pas du JSON. Rien n’a été modifié.
import_too_new = Ce fichier vient d’une version plus récente du jeu. Rien n’a été modifié.
import_bad_field = Ce fichier est abîmé : « { $field } » manque ou est incorrect. Rien n’a été modifié.

import_document_not_json = Ce fichier est coupé, abîmé ou n’est pas du JSON, dans « { $document } ». Rien n’a été modifié.
import_document_too_new = Ce fichier vient d’une version plus récente du jeu, dans « { $document } ». Rien n’a été modifié.
import_document_bad_field = Ce fichier est abîmé : « { $field } » manque ou est incorrect, dans « { $document } ». Rien n’a été modifié.
