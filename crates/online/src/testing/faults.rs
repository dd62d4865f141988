//! What can happen to a device and its channels.

use super::network::Network;
use crate::{Device, Input, Room};

impl Network {
    /// Opens a device's channels to all others.
    pub fn connect(&mut self, index: usize) {
        (0..self.nodes.len()).for_each(|other| self.connect_pair(index, other));
    }

    /// Opens one channel, which takes a moment.
    pub fn connect_pair(&mut self, a: usize, b: usize) {
        for (from, to) in [(a, b), (b, a)].into_iter().filter(|_| a != b) {
            let (peer, at) = (self.nodes[from].device.peer.clone(), self.now + self.random(300));
            // The end of an earlier channel to the same peer can no longer be reported.
            self.nodes[to].inbox.retain(|(.., input)| *input != Input::Left(peer.clone()));
            self.nodes[from].channels[to].last_arrival = 0;
            self.deliver(from, to, at, Input::Arrived(peer));
        }
    }

    /// Breaks all of a device's channels. Each end is told after `notice` milliseconds.
    pub fn disconnect(&mut self, index: usize, notice: u64) {
        (0..self.nodes.len()).for_each(|other| self.disconnect_pair(index, other, notice));
    }

    /// Breaks one channel, and loses what was on its way.
    pub fn disconnect_pair(&mut self, a: usize, b: usize, notice: u64) {
        for (from, to) in [(a, b), (b, a)].into_iter().filter(|_| a != b) {
            let is_lost =
                |sender, input: &Input| sender == from && !matches!(input, Input::Left(_));
            self.nodes[to].inbox.retain(|(_, sender, input)| !is_lost(*sender, input));
            let channel = &mut self.nodes[from].channels[to];
            (channel.is_open, channel.last_arrival) = (false, 0);
            let peer = self.nodes[from].device.peer.clone();
            self.deliver(from, to, self.now + notice, Input::Left(peer));
        }
    }

    /// Holds back all that a device sends or is sent for a while, and then delivers it.
    pub fn stall(&mut self, index: usize, millis: u64) {
        self.nodes[index].stalled_until = self.now + millis;
    }

    /// Stops a device's page for a while.
    pub fn freeze(&mut self, index: usize, millis: u64) {
        self.nodes[index].frozen_until = self.now + millis;
    }

    /// Gives a device a new page, with a new peer id and no channels. Its ticket and its room's
    /// memory are kept.
    pub fn reload(&mut self, index: usize, notice: u64) {
        let memory = self.nodes[index].room.memory().unwrap_or_default();
        self.open_page(index, notice, |device, now| Room::rejoin(device, &memory, now));
    }

    /// Gives a device a new page, whose room `open` makes.
    pub fn open_page(&mut self, index: usize, notice: u64, open: impl Fn(Device, u64) -> Room) {
        self.disconnect(index, notice);
        let (peer, seed) = (self.new_peer_id(), self.random(u64::MAX));
        let node = &mut self.nodes[index];
        (node.device.peer, node.device.seed) = (peer, seed);
        node.room = open(node.device.clone(), self.now * node.clock_rate / 1_000_000);
        node.inbox.clear();
        node.tick_at = self.now;
    }

    /// Opens the room in a second tab, which has the ticket of the device at `index`.
    pub fn duplicate(&mut self, index: usize) -> usize {
        let copy = self.add();
        self.nodes[copy].device.ticket = self.nodes[index].device.ticket.clone();
        self.reload(copy, 0);
        self.connect(copy);
        copy
    }
}
