storage_replays_removed = Penyimpanan penuh, jadi rekaman lama dihapus. Semua skor tetap aman.
storage_failing = Penyimpanan browser ini diblokir atau penuh, jadi rekor tidak akan tersimpan.
storage_level_unsaved = Levelmu “{ $title }” belum tersimpan: penyimpanan browser ini diblokir atau penuh. Biar tidak hilang, salin teksnya di editor.
storage_levels_unsaved = Levelmu “{ $title }” dan { $others } level lain belum tersimpan: penyimpanan browser ini diblokir atau penuh. Biar tidak hilang, salin teksnya di Levelku.
storage_data_too_new = Sebagian data berasal dari versi game yang lebih baru. Data itu dibiarkan, dan kamu tetap bisa main.
storage_data_damaged = Sebagian data rusak. Data itu dibiarkan, dan kamu tetap bisa main.

import_empty = File ini kosong. Tidak ada yang diubah.
import_too_large = File ini terlalu besar: batasnya 20 MB dan 20.000 dokumen. Tidak ada yang diubah.
import_unreadable = File ini tidak bisa dibaca. Tidak ada yang diubah.
import_not_utf8 = File ini bukan teks UTF-8. Simpan ulang sebagai UTF-8. Tidak ada yang diubah.
import_not_a_backup = File ini bukan data cadangan Dragon Snake. Tidak ada yang diubah.
import_no_room = File ini tidak muat: penyimpanan browser ini diblokir atau terlalu penuh. Tidak ada yang diubah.

import_not_json = File ini terpotong, rusak, atau bukan JSON. Tidak ada yang diubah.
import_too_new = File ini dari versi game yang lebih baru. Tidak ada yang diubah.
import_bad_field = File ini rusak: “{ $field }” hilang atau salah. Tidak ada yang diubah.

import_document_not_json = Bagian “{ $document }” di file ini terpotong, rusak, atau bukan JSON. Tidak ada yang diubah.
import_document_too_new = Bagian “{ $document }” di file ini dari versi game yang lebih baru. Tidak ada yang diubah.
import_document_bad_field = File ini rusak: “{ $field }” di bagian “{ $document }” hilang atau salah. Tidak ada yang diubah.
