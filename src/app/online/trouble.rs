//! Says why the player is not in the room, and offers the ways on.

use art::pictures::emblems;
use engine::Rules;
use leptos::prelude::*;
use play::online::Failure;
use play::room::{Problem, Remedy};
use play::{Profile, Source};
use words::t;

use super::handle::Online;
use crate::app::handle::App;
use crate::app::sharing::{Sharing, SharingStatus};
use crate::browser::dom::window;
use crate::browser::random_seed;
use crate::widgets::{Button, Icon, IconPicture, Picture};

#[component]
pub fn Trouble(problem: Problem) -> impl IntoView {
    let online = Online::get();
    let (title, advice) = problem.explain();
    let remedy = match problem.remedy() {
        Remedy::None => None,
        Remedy::TryAgain => {
            Some((t!(online_try_again), Callback::new(move |()| online.try_again())))
        }
        Remedy::Reload => {
            Some((t!(online_reload), Callback::new(|()| _ = window().location().reload())))
        }
    };
    let sharing = Sharing::default();
    let offers_challenge = problem == Problem::Room(Failure::CannotConnect);
    view! {
        <section class="panel room-card is-failed">
            <Picture svg=emblems::online() />
            <div>
                <div role="alert">
                    <h2>{title}</h2>
                    <p>{advice}</p>
                </div>
                <div class="row">
                    {remedy.map(|(label, on_press)| view! { <Button label class="primary" on_press /> })}
                    {offers_challenge.then(|| view! { <ChallengeButton sharing /> })}
                    <Button label=t!(online_other_room) on_press=Callback::new(move |()| online.leave()) />
                </div>
                <SharingStatus sharing />
            </div>
        </section>
    }
}

/// Shares the player's best run of Classic. Without one, it shares a game that both can play.
#[component]
fn ChallengeButton(sharing: Sharing) -> impl IntoView {
    let profile = App::get().profile;
    let classic = Source::fresh(Rules::CLASSIC);
    let seeded = classic.with_seed(Some(random_seed() % 1_000_000));
    let share = Callback::new(move |()| {
        let best = best_run(&profile.read_untracked(), classic);
        match best {
            Some((code, score)) => sharing.share_run(&code, Some(score)),
            None => sharing.share_rules(seeded),
        }
    });
    view! {
        <Button label=t!(online_challenge) on_press=share>
            <IconPicture icon=Icon::SHARE />
        </Button>
    }
}

fn best_run(profile: &Profile, source: Source) -> Option<(String, u64)> {
    let records = profile.records(source);
    let best = records.best_runs().into_iter().find(|run| !run.replay.is_empty())?;
    Some((best.replay.clone(), best.score))
}
