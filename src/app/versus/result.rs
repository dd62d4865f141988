//! The dialog at the end of a match.

use leptos::prelude::*;
use play::{GameState, NavigationIntent, Profile, Screen, Status, Verdict};
use words::t;

use super::badge::Badge;
use crate::app::ending::{EndFrame, MainActions};
use crate::app::handle::App;
use crate::app::labels;
use crate::app::sharing::{ShareRun, Sharing, SharingStatus};
use crate::widgets::{Button, Icon, IconPicture};

#[component]
pub fn MatchDialog() -> impl IntoView {
    let app = App::get();
    let sharing = Sharing::default();
    let (state, profile) = (app.game.read_untracked(), app.profile.read_untracked());
    let Verdict { winner, headline, reason } = state.verdict()?;
    let has_confetti = state.status() == Status::Won;
    let record = record_against_rivals(&state, &profile);
    let watch = state.replay().to_code().ok().map(|code| {
        let on_press = app.sends(NavigationIntent::WatchReplay(code.into()));
        view! { <Button label=t!(match_watch_replay) on_press><IconPicture icon=Icon::EYE /></Button> }
    });

    Some(view! {
        <EndFrame title=headline class="match" has_confetti>
            <p>{reason}</p>
            <Standings winner />
            <p class="record">{record}</p>
            <MainActions>
                <ShareRun sharing />
                {watch}
                <Button label=t!(match_change_players) on_press=app.sends(NavigationIntent::Show(Screen::Versus))>
                    <IconPicture icon=Icon::SLIDERS />
                </Button>
            </MainActions>
            <SharingStatus sharing />
        </EndFrame>
    })
}

/// The rounds that each seat has won.
#[component]
pub fn Standings(winner: Option<usize>) -> impl IntoView {
    let app = App::get();
    let (state, outfit) = (app.game.read_untracked(), app.outfit());
    let (game, names) = (state.game(), state.names());
    let standings = Vec::from_iter((0..game.board().seats()).map(|seat| {
        let (name, wins) = (names.of(seat), game.standings().wins[seat]);
        let class = if winner == Some(seat) { "standing winner" } else { "standing" };
        view! {
            <Badge seat outfit class>
                <p><span>{name}</span> " " <b>{wins}</b></p>
            </Badge>
        }
    }));
    view! { <div class="standings">{standings}</div> }
}

fn record_against_rivals(state: &GameState, profile: &Profile) -> Option<String> {
    let seats = state.run().seats();
    (seats.rivals() > 0 && state.run().counts()).then(|| {
        let record = labels::wins_and_losses(profile.totals_against(seats.skill()));
        t!(match_record, skill = seats.skill().name(), record)
    })
}
