hint_plain = Tipp: nach { $way }
hint_with_warning = Falle voraus! Tipp: nach { $way }

banner_win = Gewonnen!
banner_autopilot_win = Der Autopilot gewinnt!
banner_replay_win = Ein Sieg!

record_new = Neuer Rekord!
record_new_in_race = Neuer Rennrekord!
record_with_new_apples = Spiele mit neuen Äpfeln haben ihren eigenen Rekord: { $best }.
record_with_same_apples = Rennen und Spiele mit gleichen Äpfeln haben ihren eigenen Rekord: { $best }.

best_beaten = { $gap } mehr als dein Rekord von { $best }
best_equalled = Genau so viel wie dein Rekord
best_missed = { $gap } weniger als dein Rekord von { $best }

race_ahead = Du liegst { $lead } vor dem Geist
race_behind = Der Geist liegt { $lead } vorn
race_even = Gleichauf mit dem Geist
race_ahead_of_friend = Du liegst { $lead } vor { $name }
race_behind_friend = { $name } liegt { $lead } vorn
race_even_with_friend = Gleichauf mit { $name }
race_won = Du hast { $own }:{ $other } gewonnen
race_lost = Du hast { $own }:{ $other } verloren
race_drawn = Unentschieden, { $own }:{ $other }
race_ghost_did_not_win = Du hast den Geist besiegt: Er hat es nicht geschafft
race_won_on_points = Du hast den Geist besiegt, mit { $own } zu { $other } Punkten
race_lost_on_points = Der Geist bleibt vorn, mit { $other } zu { $own } Punkten
race_won_on_steps = Du hast den Geist besiegt, mit { $own } zu { $other } Schritten
race_lost_on_steps = Der Geist bleibt vorn, mit { $other } zu { $own } Schritten
race_drawn_in_level = Unentschieden gegen den Geist

race_headline_won = Du hast { $name } besiegt!
race_headline_lost = { $name } gewinnt
race_headline_drawn = Unentschieden gegen { $name }
race_headline_lost_in_level = { $name } bleibt vorn
race_headline_won_nameless = Du hast das Rennen gewonnen!
race_headline_lost_nameless = Dein Gegenüber gewinnt
race_headline_drawn_nameless = Unentschieden
race_headline_won_own = Du hast deinen Geist besiegt!
race_headline_lost_own = Dein Geist gewinnt

stopped_by_choice = Du hast das Spiel beendet.
stopped_recording_ends = Hier endet die Aufnahme.

spoken_sentence = { $phrase }.
spoken_neck_in_the_way = Dein Hals ist im Weg.
spoken_final_score = Punkte: { $score }.
spoken_way_out = Der Ausweg führt zuerst nach { $way }. Lenke und probier ihn.
spoken_paused = Pause, Blick nach { $way }.
spoken_get_ready = Mach dich bereit. Lenke, um zu starten.
