//! What stays in sight round the map: the stars so far, and the level that is next.

use art::wardrobe::Outfit;
use leptos::prelude::*;
use play::quest::{Chapter, MAX_STARS, QuestLevel, QuestProgress};
use play::{Profile, ProfileIntent, Source};
use words::{names, t};

use super::stop::{level_title, play_level};
use crate::app::ending::PrizePicture;
use crate::app::handle::App;
use crate::app::pictures::starting_board;
use crate::widgets::{Button, Memo, Picture};

#[component]
pub fn StarTotal(progress: Memo<QuestProgress>) -> impl IntoView {
    let most = QuestLevel::numbers().count() * usize::from(MAX_STARS);
    let profile = App::get().profile;
    let earned = move || progress.read().total_stars();
    view! {
        <p class="star-total">
            <b>{move || t!(quest_map_stars, earned = earned(), most)}</b>
            {move || next_prize(&profile.read())}
        </p>
    }
}

/// The item that more stars would earn.
fn next_prize(profile: &Profile) -> Option<impl IntoView + use<>> {
    let feat = profile.next_star_prize()?;
    let stars = feat.target;
    let words = t!(quest_map_next_reward, item = names::wardrobe_item(feat.prize), stars);
    Some(view! {
        <span class="reward" role="img" aria-label=words.clone() title=words>
            <PrizePicture feat />
            <b>{t!(quest_map_reward_stars, stars)}</b>
        </span>
    })
}

#[component]
pub fn NextLevel(progress: Memo<QuestProgress>, next: Memo<usize>) -> impl IntoView {
    let app = App::get();
    let is_passed = Signal::derive(move || progress.read().stars(next.get()).is_some());
    let label = move || t!(quest_map_play, number = next.get(), title = level_title(next.get()));
    let skip = Callback::new(move |()| app.send(ProfileIntent::SkipLevel(next.get_untracked())));
    let board = move || {
        let outfit = Outfit { bosses: Chapter::bosses_of_level(next.get()), ..app.level_outfit() };
        Source::quest(next.get()).map(|source| starting_board(source, outfit)).unwrap_or_default()
    };
    let world = move || Chapter::of_level(next.get()).map(|chapter| chapter.world);
    view! {
        <div class="next-level">
            <Picture svg=Signal::derive(board) attr:data-world=world />
            <Button
                label=Signal::derive(label)
                class="primary"
                on_press=Callback::new(move |()| play_level(app, next.get_untracked()))
            />
            <Button label=t!(quest_map_skip) disabled=is_passed on_press=skip />
        </div>
    }
}
