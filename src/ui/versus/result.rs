//! The dialog at the end of a match.

use leptos::prelude::*;

use super::Badge;
use crate::play::input::Intent;
use crate::play::{Phase, Profile, Screen, Stage, Verdict};
use crate::ui::app::App;
use crate::ui::board::Confetti;
use crate::ui::dialogs::LeaveButton;
use crate::ui::sharing::{ShareRun, Sharing, SharingStatus};
use crate::ui::widgets::{Button, Dialog};
use crate::ui::words;

#[component]
pub fn MatchDialog() -> impl IntoView {
    let app = App::get();
    let (sharing, outfit) = (Sharing::default(), app.outfit());
    let (stage, profile) = (app.stage.read_untracked(), app.profile.read_untracked());
    let Verdict { winner, headline, reason } = stage.verdict()?;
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
    let is_crash_west = stage.crash().is_some_and(|cell| cell.col < game.board().size().cols / 2);
    let class = if is_crash_west { "ending match east" } else { "ending match west" };
    let is_won = stage.phase() == Phase::Won;
    let record = record_against_rivals(&stage, &profile);
    let watch = stage.replay().to_code().ok().map(|code| {
        let on_press = app.sends(Intent::WatchReplay(code.into()));
        view! { <Button label="Watch replay" class="quiet" on_press /> }
    });

    Some(view! {
        <Dialog title=headline class on_close=app.sends(Intent::Back)>
            {is_won.then(|| view! { <Confetti /> })}
            <p>{reason}</p>
            <div class="standings">{standings}</div>
            <p class="record">{record}</p>
            <div class="row actions">
                <Button label="Play again" class="primary" on_press=app.sends(Intent::Restart) />
                <LeaveButton />
                <ShareRun sharing />
            </div>
            <div class="row">
                {watch}
                <Button label="Change seats" class="quiet" on_press=app.sends(Intent::Show(Screen::Versus)) />
            </div>
            <SharingStatus sharing />
        </Dialog>
    })
}

fn record_against_rivals(stage: &Stage, profile: &Profile) -> Option<String> {
    let seats = stage.run().seats();
    (seats.rivals() > 0 && stage.run().counts()).then(|| {
        let totals = profile.overview().against[seats.skill() as usize];
        format!("Against {} rivals: {}", seats.skill().name(), words::wins_and_losses(totals))
    })
}
