storage_replays_removed = Der Speicher war voll, darum wurden alte Replays entfernt. Alle Punkte bleiben erhalten.
storage_failing = Der Speicher dieses Browsers ist gesperrt oder voll. Rekorde werden nicht gespeichert.
storage_level_unsaved = Dein Level „{ $title }“ ist nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll. Kopiere seinen Text im Editor, um es zu behalten.
storage_levels_unsaved =
    Dein Level „{ $title }“ und { $others } { $others ->
        [one] weiteres
       *[other] weitere
    } sind nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll. Kopiere ihren Text unter „Meine Level“, um sie zu behalten.
storage_data_too_new = Einige gespeicherte Daten stammen aus einer neueren Version des Spiels. Sie bleiben, wie sie sind, und du kannst weiterspielen.
storage_data_damaged = Einige gespeicherte Daten sind beschädigt. Sie bleiben, wie sie sind, und du kannst weiterspielen.

import_empty = Diese Datei ist leer. Es wurde nichts geändert.
import_too_large = Diese Datei ist zu groß: Erlaubt sind 20 MB und 20.000 Dokumente. Es wurde nichts geändert.
import_unreadable = Diese Datei ließ sich nicht lesen. Es wurde nichts geändert.
import_not_utf8 = Diese Datei ist kein UTF-8-Text. Speichere sie als UTF-8. Es wurde nichts geändert.
import_not_a_backup = Diese Datei ist keine Sicherung von Dragon Snake. Es wurde nichts geändert.
import_no_room = Diese Datei passt nicht: Der Speicher dieses Browsers ist gesperrt oder zu voll. Es wurde nichts geändert.

import_not_json = Diese Datei ist abgeschnitten, beschädigt oder kein JSON. Es wurde nichts geändert.
import_too_new = Diese Datei stammt aus einer neueren Version des Spiels. Es wurde nichts geändert.
import_bad_field = Diese Datei ist beschädigt: „{ $field }“ fehlt oder ist falsch. Es wurde nichts geändert.

import_document_not_json = Diese Datei ist in „{ $document }“ abgeschnitten, beschädigt oder kein JSON. Es wurde nichts geändert.
import_document_too_new = „{ $document }“ in dieser Datei stammt aus einer neueren Version des Spiels. Es wurde nichts geändert.
import_document_bad_field = Diese Datei ist beschädigt: In „{ $document }“ fehlt „{ $field }“ oder ist falsch. Es wurde nichts geändert.
