//! What must hold for any input to each parser. The targets in `fuzz/` call these.

use engine::replay::{Playback, Replay, with_checksum};

use crate::friends::SharedReplay;
use crate::link::Link;
use crate::navigation::HistoryEntry;
use crate::profile::{JSON, MemoryStorage, Switch};
use crate::testing::OwnedParts;
use crate::{
    Daily, Date, GameIntent, PageIntent, PickIntent, Platform, Profile, ProfileIntent, Source,
};

/// Playing takes time by the step, which a fuzzer should spend on other inputs.
const MOST_STEPS_PLAYED: u32 = 2_000;

/// A code that is read can be written again, and one that plays can be sought in.
pub fn replay(code: &str) {
    let Ok(replay) = Replay::from_code(code) else { return };
    assert_eq!(Replay::from_code(&replay.to_code().unwrap()).as_ref(), Ok(&replay));
    if replay.steps() <= MOST_STEPS_PLAYED
        && let Ok(mut playback) = Playback::open(code)
    {
        playback.seek(u32::MAX);
        assert_eq!(playback.game().score(), playback.final_score());
        playback.seek(playback.game().steps() / 2);
    }
}

/// Like [`replay`], with the checksum made right so that the rest of the code is reached.
pub fn sealed_replay(body: &str) {
    replay(&with_checksum(body.into()));
}

/// Whatever a link chooses has a query that chooses the same. So have its name and a history
/// entry's state.
pub fn link(address: &str) {
    if let Some(entry) = HistoryEntry::parse(address) {
        assert_eq!(HistoryEntry::parse(&entry.to_state()), Some(entry));
    }
    let link = Link::parse(address, Date::at(0));
    if let Some(by) = link.replay.and_then(|replay| replay.by) {
        let sent_on = SharedReplay { code: "B".into(), by: Some(by) };
        assert_eq!(Link::parse(&sent_on.fragment(), Date::at(0)).replay, Some(sent_on));
    }
    if let Some(source) = link.source {
        assert_eq!(Source::from_query(&source.query()), Some(source));
    }
}

/// A date that is read displays as the same date, and has a daily game.
pub fn date(text: &str) {
    if let Some(date) = Date::parse(text) {
        assert_eq!(Date::parse(&date.to_string()), Some(date));
        assert!(Daily::all_on(date).iter().all(|daily| daily.rules().twists.bits() != 0));
    }
}

/// With a name, a space and a value in storage, the game plays and its export can be imported.
pub fn stored(entry: &str) {
    let (name, value) = entry.split_once(' ').unwrap_or((entry, ""));
    let storage = MemoryStorage::default();
    storage.contents().entries.insert(format!("dragon-snake:{name}"), value.into());

    let platform = Platform {
        unix_millis: || 1,
        fresh_seed: || 1,
        fresh_id: || 1,
        computer: &crate::computer::Bots,
    };
    let mut parts = OwnedParts::new(storage);
    let address = name.split_once(':').map_or("", |(_, query)| query).into();
    let unfinished = parts.profile.unfinished();
    parts.state(platform).apply(PageIntent::Open { address, state: None });
    for run in unfinished {
        parts.state(platform).apply(PickIntent::Continue(run.id, run.source));
    }
    parts.state(platform).apply(ProfileIntent::Toggle(Switch::Mute));
    parts.state(platform).apply(GameIntent::Proceed);
    parts.state(platform).apply(PageIntent::LoadMore);
    parts.state(platform).tick();
    parts.state(platform).apply(GameIntent::Restart);
    assert_eq!(empty_profile().import(&parts.profile.export()), Ok(()));
}

/// A file is refused with nothing changed, or is merged so that a second import adds nothing.
pub fn backup(text: &str) {
    let mut profile = empty_profile();
    let is_accepted = profile.import(text).is_ok();
    let once = profile.export();
    if is_accepted {
        assert_eq!((profile.import(text), profile.import(&once)), (Ok(()), Ok(())));
        assert_eq!(profile.export(), once);
        assert_eq!(profile.take_storage_warning(), None);
        assert!(once.ends_with(r#""unreadable":{}}"#));
    } else {
        assert_eq!(once, empty_profile().export());
    }
}

fn empty_profile() -> Profile {
    Profile::new(Box::new(MemoryStorage::default()), || Some(&JSON))
}
