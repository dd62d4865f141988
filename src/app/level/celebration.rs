//! What the end dialog shows when a world is won, or the whole quest.

use art::pictures::{figure, quest};
use leptos::prelude::*;
use play::Run;
use play::quest::{CHAPTERS, Chapter, MAX_STARS, QuestLevel, QuestProgress};
use words::t;

use crate::app::handle::App;
use crate::widgets::Picture;

#[derive(Clone, Copy)]
pub enum Celebration {
    World(&'static Chapter),
    Quest,
}

impl Celebration {
    /// A link can lead straight to the last boss, and beating only that one finishes no quest.
    pub fn after(run: &Run, progress: &QuestProgress) -> Option<Self> {
        let number = run.won_level()?;
        let is_last = number == *QuestLevel::numbers().end();
        let chapter = Chapter::ending_with(number)?;
        Some(if is_last && progress.is_finished() { Self::Quest } else { Self::World(chapter) })
    }

    pub fn title(self) -> String {
        match self {
            Self::World(chapter) => chapter.victory(),
            Self::Quest => t!(quest_finished),
        }
    }

    /// The player's dragon beside a boss that is beaten, or among all of them as friends.
    pub fn view(self, progress: &QuestProgress) -> AnyView {
        let (chapters, numbers) = match self {
            Self::World(chapter) => (std::slice::from_ref(chapter), chapter.numbers()),
            Self::Quest => (&CHAPTERS[..], QuestLevel::numbers()),
        };
        let most = numbers.clone().count() * usize::from(MAX_STARS);
        let (earned, last) = (progress.stars_in(numbers), &chapters[chapters.len() - 1]);
        let (stars, mood) = match self {
            Self::World(_) => (t!(quest_stars_in_world, earned, most), Some("dazed")),
            Self::Quest => (t!(quest_stars_in_all, earned, most), None),
        };
        let bosses = chapters.iter().flat_map(|chapter| chapter.bosses);
        let figures = bosses.map(|boss| view! { <Picture svg=figure(boss) /> });
        view! {
            <div class="celebration" class:finale=matches!(self, Self::Quest)>
                <div role="img" aria-label=t!(quest_beaten, names = last.boss_names())>
                    <Picture class="backdrop" svg=quest::view(last.index()) />
                    <Picture class="winner" svg=figure(App::get().level_outfit().dragon) />
                    <span class="bosses" data-mood=mood>{figures.collect_view()}</span>
                </div>
                <p>{stars}</p>
            </div>
        }
        .into_any()
    }
}
