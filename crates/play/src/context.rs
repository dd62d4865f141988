//! What a part may use while it carries out an intent.

use std::ops::DerefMut;

use engine::Scenario;

use crate::game::GameState;
use crate::id::SketchId;
use crate::launcher::PickIntent;
use crate::navigation::{NavigationIntent, Place, Question};
use crate::notices::Notices;
use crate::platform::Platform;
use crate::profile::Profile;

/// A part of the state. Whoever lends it can see from the dereference whether it was changed.
pub type PartRef<'a, T> = &'a mut dyn DerefMut<Target = T>;

/// The three parts that every other builds on. They change only through their own methods.
pub struct Context<'a> {
    pub game: PartRef<'a, GameState>,
    pub profile: PartRef<'a, Profile>,
    pub notices: PartRef<'a, Notices>,
    pub platform: Platform,
    pub requests: Vec<Request>,
}

impl Context<'_> {
    /// Has `request` carried out as soon as the part that asks is done.
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }
}

/// What one part asks of another that it cannot reach.
pub enum Request {
    // These are for the launcher.
    Pick(PickIntent),
    /// Pause whatever moves, and save the run.
    Suspend,
    CancelLoading,
    TryLevel(SketchId, Scenario),

    // These are for the navigation.
    Navigate(NavigationIntent),
    /// Go to another game or level, and leave the link and the notices of the last one behind.
    MoveOn(Place),
    /// Take a link that was not understood out of the address bar.
    ForgetLink,
    RememberView,
    /// Close a replay that cannot be played.
    RejectReplay,
    /// Drop any question about a run that another tab has replaced.
    DropQuestion,

    // These are for the drafts and the notices.
    ClearDrafts,
    /// Report a problem after the requests before this one, which may clear the notices.
    Report(String),

    // These are for whichever parts they concern.
    FollowPlace,
    Confirmed(Question),
    /// Read again what storage holds, since a backup has added to it.
    FollowImport,
}
