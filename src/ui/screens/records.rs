//! The Records screen. Ten years of play make thousands of tables, so it lists a page at a time.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::backup::Backup;
use super::table::{Table, named};
use crate::browser::local_date;
use crate::game::{Mode, Skill};
use crate::play::profile::TableSummary;
use crate::play::{Choice, Profile};
use crate::ui::app::App;
use crate::ui::widgets::{Button, Facts, Picker};
use crate::ui::words;

const TABLES_PER_PAGE: usize = 20;

/// How far the player has got in the list.
#[derive(Clone, Default)]
pub struct Browsing {
    group: Group,
    extra_pages: usize,
    /// The tables that the player has opened or closed, in that order.
    toggled: Vec<(Choice, bool)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Group {
    #[default]
    All,
    Daily,
    Levels,
    Mode(Mode),
}

impl Group {
    fn holds(self, choice: Choice) -> bool {
        match self {
            Self::All => true,
            Self::Daily => choice.date().is_some(),
            Self::Levels => choice.is_level(),
            Self::Mode(mode) => {
                choice.date().is_none() && !choice.is_level() && choice.rules.mode == mode
            }
        }
    }
}

#[component]
pub fn RecordsScreen(browsing: RwSignal<Browsing>) -> impl IntoView {
    let app = App::get();
    let overview = app.profile.watch(Profile::overview);
    let current = app.stage.read_untracked().choice().for_records();
    let group = Memo::new(move |_| browsing.read().group);
    let limit = Memo::new(move |_| (browsing.read().extra_pages + 1) * TABLES_PER_PAGE);
    let listed = Memo::new(move |_| {
        let mut tables = overview.read().tables.clone();
        tables.retain(|table| group.get().holds(table.choice));
        if let Some(place) = tables.iter().position(|table| table.choice == current) {
            tables[..=place].rotate_right(1);
        }
        tables
    });
    let shown = move || Vec::from_iter(listed.read().iter().take(limit.get()).copied());
    let has_pages = move || overview.read().tables.len() > TABLES_PER_PAGE;
    let has_more = move || listed.read().len() > limit.get();
    let is_first =
        move |choice| listed.read_untracked().first().is_some_and(|it| it.choice == choice);

    let against_rivals = move || {
        let met = Skill::ALL.into_iter().zip(overview.read().against).filter(|it| it.1.games > 0);
        let fact = |(skill, totals): (Skill, _)| {
            (words::capitalised(skill.name()), words::wins_and_losses(totals))
        };
        Vec::from_iter(met.map(fact))
    };

    let groups = [("all", Group::All), ("daily", Group::Daily), ("levels", Group::Levels)];
    let groups = groups.into_iter().chain(Mode::ALL.map(|mode| (mode.name(), Group::Mode(mode))));
    let groups = Vec::from_iter(groups);
    let pick = Callback::new(move |group| browsing.set(Browsing { group, ..Browsing::default() }));
    let show_more = Callback::new(move |()| browsing.write().extra_pages += 1);

    view! {
        <section class="panel totals">
            <Facts facts=Signal::derive(move || named(overview.read().totals)) />
            <Backup />
        </section>
        <Show when=move || !against_rivals().is_empty()>
            <section class="panel against" aria-label="Matches against rivals">
                <h2>"Matches against rivals"</h2>
                <Facts facts=Signal::derive(against_rivals) />
            </section>
        </Show>
        <Show when=has_pages>
            <Picker label="Games to list" options=groups.clone() chosen=group on_pick=pick />
        </Show>
        <For each=shown key=|table| table.choice.query() let:table>
            <Folder
                table=Memo::new(move |_| {
                    let listed = listed.read();
                    listed.iter().find(|it| it.choice == table.choice).copied().unwrap_or(table)
                })
                opens_by_itself=is_first(table.choice)
                browsing
            />
        </For>
        <Show when=move || listed.read().is_empty()>
            <p>"Play a game, and its record will be here."</p>
        </Show>
        <Show when=has_more>
            <Button label="Show more" on_press=show_more />
        </Show>
    }
}

/// One line for a table, whose runs are read and built only once it is opened.
#[component]
fn Folder(
    table: Memo<TableSummary>,
    opens_by_itself: bool,
    browsing: RwSignal<Browsing>,
) -> impl IntoView {
    let choice = table.get_untracked().choice;
    let is_open = Memo::new(move |_| {
        let toggled = &browsing.read().toggled;
        toggled.iter().rfind(|(other, _)| *other == choice).map_or(opens_by_itself, |it| it.1)
    });
    let name = match App::get().profile.read_untracked().title_of_level(choice) {
        Some(title) => format!("{title} · {}", words::rules(choice.rules)),
        None => words::game(choice),
    };
    let was_last_opened = browsing.read_untracked().toggled.last() == Some(&(choice, true));
    let last_played = move || table.get().last_played.map(|time| local_date(time).to_string());
    let toggle = move |event: MouseEvent| {
        event.prevent_default();
        let change = (choice, !is_open.get_untracked());
        browsing.write().toggled.push(change);
    };

    view! {
        <details class="panel totals" open=is_open>
            <summary class:first=was_last_opened on:click=toggle>
                <b>{move || table.get().top_score}</b>
                <span>{name}</span>
                <small>{last_played}</small>
            </summary>
            <Show when=move || is_open.get()>
                <Table choice />
            </Show>
        </details>
    }
}
