//! What players would notice of a network's delay, and what a rollback costs.

use std::collections::BTreeMap;

use engine::{Cell, Direction, Game, Skill};

use super::network::{Delay, Network};
use super::players::moment_of;
use crate::rollback::{SeatTurn, Turn};
use crate::{Drawing, Intent, Session, Settings};

/// The totals and the worst cases of some matches under the mode's own rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct Measures {
    /// The turns that were pressed for a step that their snake lived to take.
    pub turns: u64,
    /// Those that were not confirmed for the very next step that their player saw.
    pub missed_turns: u64,
    /// The furthest that a head was drawn from its confirmed cell, in rows plus columns.
    pub correction: u32,
    /// The longest time between two steps on a screen, while its player's snake was in the round.
    pub longest_step_millis: u64,
    /// The most that one device sent to one other, over a match.
    pub bytes_per_second: u64,
    /// The same, in packets.
    pub packets_per_second: u64,
}

/// What the devices drew and their players pressed, each with its round and step.
#[derive(Default)]
struct Log {
    heads: Vec<((u32, u32), usize, Cell)>,
    presses: BTreeMap<((u32, u32), usize), Direction>,
}

impl Measures {
    /// Plays one match of four snakes, of which `people` have a device each, and adds it in.
    pub fn add_match(&mut self, people: usize, delay: Delay, seed: u64) {
        let mut network = Network::with_people(people, delay, seed);
        let settings = Settings::new(Settings::default().rules(), 3, Skill::Normal).unwrap();
        network.act(0, Intent::SetSettings(settings));
        network.run(2_000);
        let channels = network.nodes.iter_mut().flat_map(|node| &mut node.channels);
        channels.for_each(|channel| (channel.bytes, channel.packets) = (0, 0));

        let started_at = network.now;
        network.act(0, Intent::Start);
        let log = self.watch(&mut network);
        for channel in network.nodes.iter().flat_map(|node| &node.channels) {
            let per_second = |total: u64| (total * 1_000).div_ceil(network.now - started_at);
            self.bytes_per_second = self.bytes_per_second.max(per_second(channel.bytes));
            self.packets_per_second = self.packets_per_second.max(per_second(channel.packets));
        }
        self.compare(&log, network.nodes[0].room.session().unwrap());
    }

    fn watch(&mut self, network: &mut Network) -> Log {
        let (mut log, mut shown) = (Log::default(), vec![((0, 0), 0); network.nodes.len()]);
        while !network.nodes[0].room.session().unwrap().is_over() {
            let index = network.step(u64::MAX).unwrap();
            let node = &network.nodes[index];
            let Some(session) = node.room.session() else { continue };
            let (game, moment) = (session.predicted(), moment_of(session.predicted()));
            let snakes = game.board().snakes().iter();
            log.heads.extend(snakes.map(|snake| (moment, snake.seat, snake.head().cell)));

            let Some(seat) = session.seat().filter(|&seat| game.living(seat).is_some()) else {
                continue;
            };
            let (last, shown_at) = shown[index];
            if moment > last {
                if moment.0 == last.0 && last.1 > 0 {
                    self.longest_step_millis = self.longest_step_millis.max(network.now - shown_at);
                }
                shown[index] = (moment, network.now);
                log.presses.extend(node.answered.and_then(|(at, way)| Some(((at, seat), way?))));
            }
        }
        log
    }

    fn compare(&mut self, log: &Log, session: &Session) {
        let mut game = session.replay().start();
        let mut confirmed = BTreeMap::from([(moment_of(&game), heads_of(&game))]);
        for moves in session.history().moves {
            for seat in (0..4).filter(|&seat| game.living(seat).is_some()) {
                let pressed = log.presses.get(&(moment_of(&game), seat));
                if let Some(&way) = pressed.filter(|_| game.standings().result.is_none()) {
                    self.turns += 1;
                    let has_landed = moves.of_rival(seat).is_none() && moves.direction(seat) == way;
                    self.missed_turns += u64::from(!has_landed);
                }
            }
            game.step_all(&moves.directions().map(Some));
            confirmed.insert(moment_of(&game), heads_of(&game));
        }
        for &(moment, seat, drawn) in &log.heads {
            // A step that was drawn beyond the end of a round is compared with that end.
            let (_, heads) = confirmed.range(..=moment).next_back().unwrap();
            if let Some(head) = heads[seat] {
                let cells = drawn.row.abs_diff(head.row) + drawn.col.abs_diff(head.col);
                self.correction = self.correction.max(cells.into());
            }
        }
    }
}

fn heads_of(game: &Game) -> [Option<Cell>; 4] {
    std::array::from_fn(|seat| Some(game.board().snake_of(seat)?.head().cell))
}

/// A guest in the middle of a round of four snakes, three steps ahead of what is confirmed.
pub struct Rollback {
    session: Session,
    turn: SeatTurn,
}

impl Rollback {
    /// Finds such a moment in the matches from `seed` on.
    pub fn new(seed: u64) -> Self {
        let mut network = Network::with_people(4, Delay { one_way: 150, jitter: 0 }, seed);
        network.act(0, Intent::Start);
        let is_ready = |session: &Session| {
            let (confirmed, predicted) = (session.confirmed(), session.predicted());
            confirmed.board().steps() >= 40
                && confirmed.board().snakes().len() == 4
                && predicted.steps() == confirmed.steps() + 3
        };
        if !network.run_until(60_000, |it| it.nodes[1].room.session().is_some_and(is_ready)) {
            return Self::new(seed + 1);
        }
        let session = network.nodes[1].room.session().unwrap().clone();
        let (match_tag, step) = (session.lineup().tag(), session.confirmed().steps() + 1);
        let turn = Turn::Toward(session.confirmed().board().heading().clockwise());
        let round = session.confirmed().standings().round;
        Self { session, turn: SeatTurn { match_tag, round, step, seat: 0, turn } }
    }

    /// Hears a turn for the first of the three steps, and plays all of them again.
    pub fn run(&mut self) -> Drawing {
        let player = self.session.lineup().players[0].id;
        assert_eq!(self.session.hear(player, self.turn), Ok(true));
        self.session.predict(0, false)
    }
}
