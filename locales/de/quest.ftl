quest_map_play = Los: { $number }. { $title }
quest_map_skip = Level überspringen
quest_map_stars = ★ { $earned } von { $most }
quest_map_reward_stars = { $stars } ★
quest_map_next_reward =
    { $stars ->
        [one] Nächster Preis: { $item }, bei { $stars } Stern
       *[other] Nächster Preis: { $item }, bei { $stars } Sternen
    }
quest_map_world = Welt { $number }
quest_map_skipped = Übersprungen
quest_map_finished = Du hast das Abenteuer bestanden!

quest_map_level = { $number }. { $title }
quest_map_boss = Boss: { $names }
quest_map_not_won = Noch nicht geschafft
quest_map_locked = Gesperrt

boss_label = Boss
boss_taunt-orchard = Die Äpfel gehören alle mir!
boss_taunt-castle = Halt! An uns kommt keiner vorbei.
boss_taunt-temple = Überleg gut. Ich schlafe nie.
boss_taunt-marsh = Zu langsssam, kleiner Drache!
boss_taunt-sky = Zeig mir, was du gelernt hast.

quest_victory-orchard = Der Obstgarten gehört dir!
quest_victory-castle = Die Burg gehört dir!
quest_victory-temple = Der Tempel gehört dir!
quest_victory-marsh = Der Sumpf gehört dir!
quest_victory-sky = Der Himmel gehört dir!
quest_finished = Du hast das Abenteuer bestanden!
quest_beaten = Du hast { $names } besiegt!
quest_stars_in_world = ★ { $earned } von { $most } in dieser Welt
quest_stars_in_all = ★ { $earned } von { $most } insgesamt
quest_next_world = Nächste Welt
