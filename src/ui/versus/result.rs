//! The dialog at the end of a match.

use leptos::prelude::*;

use super::Badge;
use crate::play::input::Intent;
use crate::play::{Phase, Profile, Screen, Stage, Verdict};
use crate::ui::app::App;
use crate::ui::dialogs::{EndFrame, LeaveButton, Offer};
use crate::ui::sharing::{ShareRun, Sharing};
use crate::ui::words;

#[component]
pub fn MatchDialog() -> impl IntoView {
    let app = App::get();
    let (sharing, outfit) = (Sharing::default(), app.outfit());
    let (stage, profile) = (app.stage.read_untracked(), app.profile.read_untracked());
    let Verdict { winner, reason, .. } = stage.verdict()?;
    let (game, names) = (stage.game(), stage.names());
    let standings = Vec::from_iter((0..game.board().seats()).map(|seat| {
        let (name, wins) = (names.of(seat), game.standings().wins[seat]);
        let class = if winner == Some(seat) { "standing winner" } else { "standing" };
        view! {
            <Badge seat outfit class>
                <p>{name} " " <b>{wins}</b></p>
            </Badge>
        }
    }));
    let is_celebrated = stage.phase() == Phase::Won;
    let record = record_against_rivals(&stage, &profile);
    let watch = stage.replay().to_code().ok().map(|code| Intent::WatchReplay(code.into()));

    Some(view! {
        <EndFrame class="match" is_celebrated sharing>
            <p>{reason}</p>
            <div class="standings">{standings}</div>
            <p class="record">{record}</p>
            <div class="row actions">
                <Offer label="Play again" class="primary" intent=Intent::Restart />
                <LeaveButton />
                <ShareRun sharing />
            </div>
            <div class="row">
                <Offer label="Watch replay" class="quiet" intent=watch />
                <Offer label="Change seats" class="quiet" intent=Intent::Show(Screen::Versus) />
            </div>
        </EndFrame>
    })
}

fn record_against_rivals(stage: &Stage, profile: &Profile) -> Option<String> {
    let seats = stage.run().seats();
    (seats.rivals() > 0 && stage.run().counts()).then(|| {
        let totals = profile.totals_against(seats.skill());
        format!("Against {} rivals: {}", seats.skill().name(), words::wins_and_losses(totals))
    })
}
