use leptos::prelude::*;
use play::Profile;
use play::feats::{FEATS, Feat, Measure};
use words::t;

use super::card::FeatCard;
use crate::app::handle::App;

#[component]
pub fn FeatsScreen() -> impl IntoView {
    let profile = App::get().profile;
    let groups = FEATS.chunk_by(|one, next| Group::of(one) == Group::of(next)).map(|feats| {
        let group = Group::of(&feats[0]);
        let cards = feats.iter().map(|feat| view! { <FeatCard feat /> });
        view! {
            <h2>{group.heading()}</h2>
            <ul class="feats" data-group=group as u8>{cards.collect_view()}</ul>
        }
    });
    let done = profile.watch(|profile| profile.feats().done_count().to_string());
    view! {
        <section class="panel feats-total">
            <b>{profile.watch(done_count)}</b>
            <progress aria-hidden="true" max=FEATS.len() value=done />
            <p>{t!(feats_rule)}</p>
        </section>
        {groups.collect_view()}
        <p class="feats-rule">{t!(feats_score_rule)}</p>
    }
}

/// Such as "3 of 32 feats done".
pub fn done_count(profile: &Profile) -> String {
    t!(feats_done_count, done = profile.feats().done_count(), total = FEATS.len())
}

/// A part of the game. The stylesheet has a colour for each, by its number.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    Start,
    Modes,
    Twists,
    Quest,
    Daily,
    Together,
}

impl Group {
    fn of(feat: &Feat) -> Self {
        use Measure::*;
        match feat.measure {
            Score | Filled => Self::Start,
            ArcadeScore | FeastScore | ArenaScore | ChaseScore | MazeScore | BlazeScore => {
                Self::Modes
            }
            TwistsPlayed | TailsBurnt | Creatures | Locks | MixScore => Self::Twists,
            Stars | Bosses => Self::Quest,
            Medal | Streak => Self::Daily,
            RivalBeaten | HardRivalBeaten | MatchWithFriend | DrawnLevelWon => Self::Together,
        }
    }

    fn heading(self) -> String {
        match self {
            Self::Start => t!(feats_group_start),
            Self::Modes => t!(feats_group_modes),
            Self::Twists => t!(feats_group_twists),
            Self::Quest => t!(feats_group_quest),
            Self::Daily => t!(feats_group_daily),
            Self::Together => t!(feats_group_together),
        }
    }
}
