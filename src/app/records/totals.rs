use play::profile::Totals;
use words::{language, t};

/// The label and the value of each total, for a definition list.
pub fn labelled_totals(Totals { games, wins, apples, steps }: Totals) -> Vec<(String, String)> {
    let totals = [
        (t!(records_games), games),
        (t!(records_wins), wins),
        (t!(records_apples), apples),
        (t!(records_steps), steps),
    ];
    totals.map(|(label, total)| (label, language::current().number(total))).into()
}
