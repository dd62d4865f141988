//! What must hold for any input to each parser. The targets in `fuzz/` call these.

use super::input::Intent;
use super::store::{MemoryStorage, Vault};
use super::{Choice, Date, Link, Platform, Session};
use crate::replay::{Playback, Replay, sealed};

/// Playing takes time by the step, which a fuzzer should spend on other inputs.
const MOST_STEPS_PLAYED: u32 = 2_000;

/// A code that is read can be written again, and one that plays can be sought in.
pub fn replay(code: &str) {
    let Ok(replay) = Replay::from_code(code) else { return };
    assert_eq!(Replay::from_code(&replay.to_code().unwrap()).as_ref(), Ok(&replay));
    if replay.steps() <= MOST_STEPS_PLAYED
        && let Ok(mut playback) = Playback::new(replay)
    {
        playback.seek(u32::MAX);
        assert_eq!(playback.game().score(), playback.final_score());
        playback.seek(playback.game().steps() / 2);
    }
}

/// Like [`replay`], with the checksum made right so that the rest of the code is reached.
pub fn sealed_replay(body: &str) {
    replay(&sealed(body.into()));
}

/// Whatever a link chooses has a query that chooses the same.
pub fn link(address: &str) {
    if let Some(choice) = Link::parse(address, Date::at(0)).choice {
        assert_eq!(Choice::from_query(&choice.query()), Some(choice));
    }
}

/// A date that is read displays as the same date, and has a daily game.
pub fn date(text: &str) {
    if let Some(date) = Date::parse(text) {
        assert_eq!(Date::parse(&date.to_string()), Some(date));
        assert_eq!(Choice::daily(date).date(), Some(date));
    }
}

/// With a name, a space and a value in storage, the game plays and its export can be imported.
pub fn stored(entry: &str) {
    let (name, value) = entry.split_once(' ').unwrap_or((entry, ""));
    let storage = MemoryStorage::default();
    storage.contents().entries.insert(format!("dragon-snake:{name}"), value.into());

    let platform = Platform { storage: Box::new(storage), unix_millis: || 1, fresh_seed: || 1 };
    let mut session = Session::new(platform, name.split_once(':').map_or("", |(_, query)| query));
    for intent in [Intent::ToggleSound, Intent::Proceed, Intent::Tick, Intent::Restart] {
        session.apply(intent);
    }
    assert_eq!(empty_vault().import(&session.export()), Ok(()));
}

/// A file is refused with nothing changed, or is merged so that a second import adds nothing.
pub fn backup(text: &str) {
    let mut vault = empty_vault();
    let is_accepted = vault.import(text).is_ok();
    let once = vault.export();
    if is_accepted {
        assert_eq!((vault.import(text), vault.import(&once)), (Ok(()), Ok(())));
        assert_eq!(vault.export(), once);
        assert_eq!(vault.next_problem(), None);
    } else {
        assert_eq!(once, empty_vault().export());
    }
}

fn empty_vault() -> Vault {
    Vault::new(Box::new(MemoryStorage::default()))
}
