use leptos::prelude::*;
use play::Daily;
use play::profile::DayResult;
use words::{list, t};

use super::labels::try_name;
use crate::app::sharing::{DailyRun, Sharing, SharingStatus};
use crate::widgets::{Button, Icon, IconPicture};

/// The player's result in a daily game, with the button that copies it.
#[component]
pub fn ResultCard(daily: Daily, result: DayResult) -> impl IntoView {
    let sharing = Sharing::default();
    let DayResult { id, try_number, score, steps, replay, is_finished } = result;
    let unfinished = (!is_finished).then(|| t!(daily_result_unfinished));
    let detail = list::details([try_name(Some(try_number))].into_iter().chain(unfinished));
    let shared = DailyRun { daily, id, score, steps, replay, is_practice: false };
    let copy = Callback::new(move |()| sharing.share_result(&shared));
    view! {
        <div class="day-result">
            <p>
                <b>{score}</b>
                <strong>" " {t!(daily_your_result)} " "</strong>
                <small>{detail}</small>
            </p>
            {is_finished.then(|| view! {
                <Button label=t!(sharing_copy_result) on_press=copy><IconPicture icon=Icon::COPY /></Button>
            })}
            <SharingStatus sharing />
        </div>
    }
}
