//! One world's stretch of the map.

use art::pictures::quest::{self, Trail};
use leptos::prelude::*;
use play::quest::{Chapter, MAX_STARS, QuestProgress};
use words::t;

use super::stop::Stop;
use crate::widgets::{Memo, Picture};

/// Both trails are drawn, and the stylesheet shows the one that fits the screen.
#[component]
pub fn World(
    chapter: &'static Chapter,
    progress: Memo<QuestProgress>,
    next: Memo<usize>,
) -> impl IntoView {
    let (index, first) = (chapter.index(), *chapter.numbers().start());
    let most = chapter.levels.len() * usize::from(MAX_STARS);
    let stars =
        move || t!(quest_map_stars, earned = progress.read().stars_in(chapter.numbers()), most);
    // The footprints lead on into the next world once this one's last level is behind the player.
    let walked = Memo::new(move |_| {
        let is_reached = |&number: &usize| progress.read().is_open(number);
        (first..=chapter.numbers().end() + 1).take_while(is_reached).count()
    });
    let picture = move |trail| Signal::derive(move || quest::map(index, trail, walked.get()));
    let places = Trail::TALL.stops(index).zip(Trail::WIDE.stops(index));
    let stops = chapter.numbers().zip(places).map(|(number, ((x, y), (wide_x, wide_y)))| {
        let place = format!("--tall-x:{x};--tall-y:{y};--wide-x:{wide_x};--wide-y:{wide_y}");
        view! { <li style=place><Stop number progress next /></li> }
    });
    view! {
        <section class="world" aria-label=chapter.name()>
            <Picture class="tall" svg=picture(&Trail::TALL) />
            <Picture class="wide" svg=picture(&Trail::WIDE) />
            <h2>
                <small>{t!(quest_map_world, number = index + 1)}</small> " "
                <span>{chapter.name()}</span> " "
                <b>{stars}</b>
            </h2>
            <ol>{stops.collect_view()}</ol>
        </section>
    }
}
