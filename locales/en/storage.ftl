## Warnings about the browser's storage.

storage_replays_removed = Storage was full, so old replays were removed. Every score is kept.
storage_failing = This browser's storage is blocked or full, so records will not be kept.
storage_level_unsaved = Your level “{ $title }” is not saved: this browser's storage is blocked or full. To keep it, copy its text in the editor.
storage_levels_unsaved = Your level “{ $title }” and { $others } more are not saved: this browser's storage is blocked or full. To keep them, copy their text in My levels.
storage_data_too_new = Some stored data is from a newer version of the game. It is kept as it is, and you can play on.
storage_data_damaged = Some stored data is damaged. It is kept as it is, and you can play on.

## Why a backup file was not imported. $field and $document are names from the file, such as "theme" and "settings".

import_empty = This file is empty. Nothing was changed.
import_too_large = This file is too large: the limits are 20 MB and 20,000 documents. Nothing was changed.
import_unreadable = This file could not be read. Nothing was changed.
import_not_utf8 = This file is not UTF-8 text. Save it again as UTF-8. Nothing was changed.
import_not_a_backup = This file is not a Dragon Snake backup. Nothing was changed.
import_no_room = This file does not fit: this browser's storage is blocked or too full. Nothing was changed.

import_not_json = This file is cut short, damaged or not JSON. Nothing was changed.
import_too_new = This file is from a newer version of the game. Nothing was changed.
import_bad_field = This file is damaged: “{ $field }” is missing or wrong. Nothing was changed.

import_document_not_json = This file is cut short, damaged or not JSON, in “{ $document }”. Nothing was changed.
import_document_too_new = This file is from a newer version of the game, in “{ $document }”. Nothing was changed.
import_document_bad_field = This file is damaged: “{ $field }” is missing or wrong, in “{ $document }”. Nothing was changed.
