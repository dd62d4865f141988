//! A full mesh of reliable, ordered channels, in simulated time.

use std::collections::VecDeque;

use engine::{Direction, RandomStream};

use super::players::{choose_turn, moment_of, rival};
use crate::{Device, Drawing, Event, Input, Intent, Name, PeerId, Profile, Room, Ticket};

/// Each packet takes `one_way` milliseconds, give or take up to `jitter`.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the type says it")]
pub struct Delay {
    pub one_way: u64,
    pub jitter: u64,
}

/// One device on the network.
#[derive(Clone)]
pub struct Node {
    /// Its room, which a reload replaces.
    pub room: Room,
    /// All that its rooms have reported.
    pub events: Vec<Event>,
    /// Whether its person steers.
    pub steers: bool,
    /// How fast its clock runs, in parts per million.
    pub clock_rate: u64,
    /// How often the game that it draws was corrected, or jumped.
    pub redraws: u64,
    pub(super) device: Device,
    pub(super) channels: Vec<Channel>,
    /// What is on its way here, by the time of its arrival, and from which node.
    pub(super) inbox: VecDeque<(u64, usize, Input)>,
    pub(super) tick_at: u64,
    pub(super) frozen_until: u64,
    pub(super) stalled_until: u64,
    /// The last position that its person has answered, and the turn that they pressed.
    pub(super) answered: Option<((u32, u32), Option<Direction>)>,
}

/// One direction of the channel between two nodes.
#[derive(Clone, Copy, Default)]
pub(super) struct Channel {
    pub is_open: bool,
    pub last_arrival: u64,
    pub bytes: u64,
    pub packets: u64,
}

/// Devices are known by their indices. The first creates the room.
#[derive(Clone)]
pub struct Network {
    /// The true time, in milliseconds.
    pub now: u64,
    /// Every device.
    pub nodes: Vec<Node>,
    /// The delay on every channel.
    pub delay: Delay,
    seed: u64,
}

impl Network {
    const MAX_NODES: usize = 12;

    /// A room that so many people have had time to join.
    pub fn with_people(people: usize, delay: Delay, seed: u64) -> Self {
        let mut network = Self { now: 0, nodes: Vec::new(), delay, seed };
        for _ in 0..people {
            let index = network.add();
            network.connect(index);
            network.run(500 + 6 * (delay.one_way + delay.jitter));
        }
        network
    }

    /// Opens the room on one more device, which has no channels yet.
    pub fn add(&mut self) -> usize {
        let index = self.nodes.len();
        let name = Name::new(&index.to_string()).unwrap();
        let device = Device {
            peer: self.new_peer_id(),
            ticket: Ticket::new(std::array::from_fn(|_| self.random(256) as u8)),
            seed: self.random(u64::MAX),
            profile: Profile { name, ..Profile::default() },
        };
        let open = if index == 0 { Room::create } else { Room::join };
        self.nodes.push(Node {
            room: open(device.clone(), self.now),
            events: Vec::new(),
            steers: true,
            clock_rate: 1_000_000,
            redraws: 0,
            device,
            channels: vec![Channel::default(); Self::MAX_NODES],
            inbox: VecDeque::new(),
            tick_at: self.now,
            frozen_until: 0,
            stalled_until: 0,
            answered: None,
        });
        index
    }

    /// A number below `bound`.
    pub fn random(&mut self, bound: u64) -> u64 {
        let mut stream = RandomStream::new(self.seed, "", 0);
        self.seed = stream.next_u64();
        stream.next_u64() % bound
    }

    pub(super) fn new_peer_id(&mut self) -> PeerId {
        format!("{:016x}", self.random(u64::MAX)).as_str().into()
    }

    /// The person at a device does something.
    pub fn act(&mut self, index: usize, intent: Intent) {
        self.give(index, Input::Intent(intent));
    }

    /// Lets time pass.
    pub fn run(&mut self, millis: u64) {
        let end = self.now + millis;
        while self.step(end).is_some() {}
    }

    /// Lets time pass until `is_done`, or for `millis` at most, and says whether it is.
    pub fn run_until(&mut self, millis: u64, is_done: impl Fn(&Self) -> bool) -> bool {
        let end = self.now + millis;
        while !is_done(self) && self.step(end).is_some() {}
        is_done(self)
    }

    /// Goes on to the next thing that happens before `end`, and returns where it did.
    pub(super) fn step(&mut self, end: u64) -> Option<usize> {
        let next_at = |node: &Node| {
            let arrival = node.inbox.front().map_or(u64::MAX, |(at, ..)| *at);
            arrival.min(node.tick_at).max(node.frozen_until)
        };
        let (at, index) = self.nodes.iter().map(next_at).zip(0..).min()?;
        self.now = at.clamp(self.now, end);
        if at > end {
            return None;
        }
        let node = &mut self.nodes[index];
        let has_arrival = node.inbox.front().is_some_and(|(at, ..)| *at < node.tick_at);
        let arrival = if has_arrival { node.inbox.pop_front() } else { None };
        if let Some((_, from, Input::Arrived(_))) = arrival {
            node.channels[from].is_open = true;
        }
        self.give(index, arrival.map_or(Input::Tick, |(.., input)| input));
        Some(index)
    }

    /// Updates one room, and carries out what it asks.
    pub fn give(&mut self, index: usize, input: Input) {
        let node = &mut self.nodes[index];
        let output = node.room.update(self.now * node.clock_rate / 1_000_000, input, &rival);
        node.tick_at = node.room.wait_millis().map_or(u64::MAX, |wait| self.now + u64::from(wait));
        node.events.extend(output.events);
        node.redraws += u64::from(output.drawing == Drawing::Redraw);
        for packet in output.packets {
            if let Some(to) = self.nodes.iter().position(|node| node.device.peer == packet.to) {
                self.send(index, to, packet.bytes);
            }
        }
        if output.drawing != Drawing::Same {
            self.steer(index);
        }
    }

    fn steer(&mut self, index: usize) {
        let node = &mut self.nodes[index];
        let Some(session) = node.room.session().filter(|_| node.steers) else { return };
        let moment = moment_of(session.predicted());
        if node.answered.is_none_or(|(answered, _)| answered != moment) {
            let turn = choose_turn(session);
            node.answered = Some((moment, turn));
            turn.into_iter().for_each(|way| self.act(index, Intent::Steer(way)));
        }
    }

    /// Sends any bytes from one device to another, if the channel is open.
    pub fn send(&mut self, from: usize, to: usize, bytes: Vec<u8>) {
        let channel = &mut self.nodes[from].channels[to];
        if channel.is_open {
            channel.bytes += bytes.len() as u64;
            channel.packets += 1;
            let Delay { one_way, jitter } = self.delay;
            let stall = self.nodes[from].stalled_until.max(self.nodes[to].stalled_until);
            let at = self.now.max(stall) + one_way + self.random(2 * jitter + 1) - jitter;
            let peer = self.nodes[from].device.peer.clone();
            self.deliver(from, to, at, Input::Received(peer, bytes));
        }
    }

    /// Nothing overtakes what was sent before it on the same channel.
    pub(super) fn deliver(&mut self, from: usize, to: usize, at: u64, input: Input) {
        let last_arrival = &mut self.nodes[from].channels[to].last_arrival;
        *last_arrival = at.max(*last_arrival);
        let at = *last_arrival;
        let inbox = &mut self.nodes[to].inbox;
        inbox.insert(inbox.partition_point(|(other, ..)| *other <= at), (at, from, input));
    }
}
