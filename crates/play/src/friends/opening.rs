//! What opening a friend's link adds to the table of its day.

use engine::replay::Check;
use words::t;

use super::friend_run::FriendRun;
use super::shared_replay::SharedReplay;
use crate::context::Context;
use crate::daily::Daily;
use crate::notices::Topic;
use crate::source::Source;

/// Keeps a friend's run of a daily game, unless it was practice.
///
/// A code that cannot be played is only left out, since the attempt to show it says why.
pub fn add_to_table(replay: &SharedReplay, is_later_try: bool, context: &mut Context) {
    let Ok(mut check) = Check::new(replay.code.clone()) else { return };
    let daily = Daily::of_replay(check.replay(), context.game.today());
    let Some(daily) = daily.filter(|_| !check.replay().is_practice) else { return };
    let is_short = replay.code.len() <= FriendRun::MAX_CHARACTERS;
    if is_short && check.advance(FriendRun::MAX_STEPS, &mut |_| {}).is_err() {
        return;
    }
    if !check.is_done() {
        return context.notices.add(Topic::News, t!(friends_too_long));
    }
    if !context.profile.is_own_run(Source::Daily(daily), &check.finish(), replay.by.as_ref()) {
        let time = (context.platform.unix_millis)();
        let run = FriendRun::new(daily, replay.clone(), time);
        context.profile.add_friend_run(FriendRun { is_later_try, ..run });
    }
}
