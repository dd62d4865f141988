//! A whole match under random rules, on a network that keeps going wrong.

use engine::{Maze, Mode, RandomStream, Replay, Rules, Size, Skill, Speed, Twist, Twists};

use super::network::{Delay, Network, Node};
use crate::{Event, Intent, Settings, Status};

/// No match under these rules lasts an hour.
const LONGEST_MATCH_MILLIS: u64 = 3_600_000;

/// What happened in some matches.
#[derive(Clone, Copy, Debug, Default)]
#[expect(missing_docs, reason = "each counts what it is named for")]
pub struct Tally {
    pub matches: u64,
    /// Matches that the host stopped, as it does after too many drawn rounds.
    pub stopped: u64,
    pub steps: u64,
    pub redraws: u64,
    pub stalls: u64,
    pub freezes: u64,
    pub absences: u64,
    pub dropouts: u64,
    pub reloads: u64,
    pub host_changes: u64,
}

/// Plays the match of `seed`, and adds it to `tally`.
///
/// # Panics
///
/// Unless every device ends with the same match and score, and the replay plays to that end.
pub fn simulate(seed: u64, tally: &mut Tally) {
    let mut random = RandomStream::new(seed, "simulation", 0);
    let one_way = random.pick(&[5, 25, 50, 100, 150, 200]);
    let delay = Delay { one_way, jitter: one_way * random.pick(&[0, 3, 6]) / 10 };
    let people = random.pick(&[2, 2, 2, 3, 3, 3, 4, 4, 5, 6]);
    let mut network = Network::with_people(people, delay, seed);
    for node in &mut network.nodes {
        node.clock_rate += random.below(2_000) as u64;
    }
    network.act(0, Intent::SetSettings(random_settings(&mut random)));
    network.act(0, Intent::Start);
    network.run(1_000);

    let is_finished = |node: &Node| match node.room.session() {
        Some(session) => session.is_over(),
        None => node.room.lobby().is_some(),
    };
    while !network.nodes.iter().all(is_finished) {
        assert!(network.now < LONGEST_MATCH_MILLIS, "seed {seed}: the match never ends");
        network.run(random.below(8_000) as u64);
        cause_fault(&mut network, &mut random, tally);
        let is_whole = network.run_until(15_000, has_recovered);
        assert!(is_whole, "seed {seed}: the room does not recover: {:?}", statuses(&network));
    }
    network.run(3_000);
    check(&network, seed, tally);
}

fn random_settings(random: &mut RandomStream) -> Settings {
    loop {
        let odds = random.pick(&[4, 8, 16]);
        let twists = Twist::all().filter(|_| random.below(odds) == 0);
        let mut setup = Mode::Versus.setup().with_twists(twists.fold(Twists::NONE, Twists::with));
        // Small boards make short matches, and so more starts and ends for the time.
        setup.size = Size::new(8 + random.below(7) as u8, 8 + random.below(5) as u8);
        setup.speed = Speed::Millis(random.pick(&[60, 100, 130, 130, 200]));
        setup.maze = random.pick(&Maze::ALL);
        let rules = Rules::new(setup).ok();
        let rivals = random.below(3);
        if let Some(Ok(settings)) = rules.map(|rules| Settings::new(rules, rivals, Skill::Easy)) {
            return settings;
        }
    }
}

/// One device has one fault. The host gets more than its share.
fn cause_fault(network: &mut Network, random: &mut RandomStream, tally: &mut Tally) {
    let host = network.nodes.iter().position(|node| node.room.is_host());
    let any = random.below(network.nodes.len());
    let index = host.filter(|_| random.below(3) == 0).unwrap_or(any);
    let longest = random.pick(&[600, 3_000, 9_000]);
    let (millis, notice) = (random.below(longest) as u64, random.pick(&[0, 100, 5_000]));
    match random.below(5) {
        0 => {
            tally.stalls += 1;
            network.stall(index, millis);
            network.run(millis);
        }
        1 => {
            tally.freezes += 1;
            network.freeze(index, millis);
            network.run(millis);
        }
        2 => {
            tally.absences += 1;
            let set_away = random.pick(&[Intent::SetHidden, Intent::SetBusy]);
            network.act(index, set_away(true));
            network.run(millis);
            network.act(index, set_away(false));
        }
        3 => {
            tally.dropouts += 1;
            network.disconnect(index, notice);
            network.run(millis);
            network.connect(index);
        }
        _ => {
            tally.reloads += 1;
            network.reload(index, notice);
            network.run(millis / 2);
            network.connect(index);
        }
    }
    network.run(1_000);
}

fn has_recovered(network: &Network) -> bool {
    let host = network.nodes[0].room.host();
    network.nodes.iter().all(|node| host.is_some() && node.room.host() == host)
}

fn statuses(network: &Network) -> Vec<Status> {
    network.nodes.iter().map(|node| node.room.status()).collect()
}

fn check(network: &Network, seed: u64, tally: &mut Tally) {
    let first = &network.nodes[0];
    let replay = first.room.session().map(|session| session.replay());
    for node in &network.nodes {
        assert_eq!(node.room.status(), Status::Connected, "seed {seed}");
        assert_eq!(node.room.lobby(), first.room.lobby(), "seed {seed}");
        assert_eq!(node.room.session().map(|session| session.replay()), replay, "seed {seed}");
        let mut recorded = Vec::new();
        for event in &node.events {
            match event {
                Event::MatchEnded(replay) => recorded.push(&**replay),
                Event::Dropped(..) | Event::Failed(_) => panic!("seed {seed}: {event:?}"),
                _ => {}
            }
        }
        // A device that reloads twice before it is let in has no memory, and is told again.
        recorded.dedup();
        assert!(recorded == Vec::from_iter(replay), "seed {seed}: another result was recorded");
        tally.redraws += node.redraws;
    }
    let mut hosts = Vec::from_iter(first.events.iter().filter_map(|event| match event {
        Event::HostChanged(host) => Some(*host),
        _ => None,
    }));
    hosts.insert(0, first.room.me());
    hosts.dedup();
    tally.host_changes += hosts.len() as u64 - 1;
    tally.matches += 1;

    let lobby = first.room.lobby().unwrap();
    let wins = lobby.rival_wins() + lobby.members().iter().map(|member| member.wins).sum::<u32>();
    assert_eq!((lobby.members().len(), wins), (network.nodes.len(), replay.iter().count() as u32));
    let Some(replay) = replay else { return tally.stopped += 1 };
    let shared = Replay::from_code(&replay.to_code().unwrap()).unwrap().play();
    let shared = shared.unwrap_or_else(|error| panic!("seed {seed}: {error:?}"));
    for session in network.nodes.iter().filter_map(|node| node.room.session()) {
        for game in [session.confirmed(), session.predicted()] {
            assert_eq!(game.board(), shared.board(), "seed {seed}");
            assert_eq!(game.standings(), shared.standings(), "seed {seed}");
        }
    }
    tally.steps += u64::from(shared.steps());
}
