//! The second half of a step: making the moves, and the pushes and meals that come with them.

use super::plan::{Move, Plan};
use crate::{Apple, Board, Direction};

pub(crate) struct Meal {
    /// The index of the snake.
    pub eater: usize,
    pub apple: Apple,
}

impl Board {
    /// Carries out a plan with no crash in it.
    pub(crate) fn commit(&mut self, plan: &Plan) -> Vec<Meal> {
        let (mut meals, mut has_pushes) = (Vec::<Meal>::new(), false);
        for (eater, planned) in plan.moves().iter().enumerate() {
            has_pushes |= planned.pushes;
            if planned.eats
                && let Some(&apple) = self.apple_at(planned.to)
            {
                self.feed(self.snakes[eater].seat, &apple);
                let is_earlier =
                    |meal: &Meal| self.acts_first((meal.eater, &meal.apple), (eater, &apple));
                meals.insert(meals.partition_point(is_earlier), Meal { eater, apple });
            }
        }
        for (index, planned) in plan.moves().iter().enumerate() {
            self.advance(index, planned.direction, planned.to);
        }
        if has_pushes {
            self.push_apples(plan);
        }
        meals
    }

    /// Whether a snake eats or pushes its apple before one that is later in the list does. Between
    /// seats the older apple goes first, so that the order of the seats decides nothing.
    fn acts_first(&self, (index, apple): (usize, &Apple), later: (usize, &Apple)) -> bool {
        let (later_index, later_apple) = later;
        self.snakes[index].seat == self.snakes[later_index].seat
            || apple.number < later_apple.number
    }

    fn feed(&mut self, seat: usize, apple: &Apple) {
        self.remove_apple(apple);
        self.apples_eaten += 1;
        for snake in self.snakes.iter_mut().filter(|snake| snake.seat == seat) {
            snake.growth += self.mechanics.growth;
        }
    }

    fn push_apples(&mut self, plan: &Plan) {
        let mut pushes: Vec<(usize, Apple)> = Vec::new();
        for (index, planned) in plan.moves().iter().enumerate() {
            if planned.pushes
                && let Some(&apple) = self.apple_at(planned.to)
            {
                let is_earlier =
                    |push: &(usize, Apple)| self.acts_first((push.0, &push.1), (index, &apple));
                pushes.insert(pushes.partition_point(is_earlier), (index, apple));
            }
        }
        for (index, _) in pushes {
            let Move { to, direction, .. } = plan.moves()[index];
            // Another snake may have taken the room, or moved the apple, since the plan was made.
            if let Some(&apple) = self.apple_at(to)
                && self.can_slide(&apple, direction.offset())
            {
                self.slide_apple(apple, direction.offset());
            }
        }
    }

    /// Turns the heads without moving them, as a fatal step does.
    pub(crate) fn face(&mut self, plan: &Plan) {
        self.snakes
            .iter_mut()
            .zip(plan.moves())
            .for_each(|(snake, planned)| snake.heading = planned.direction);
    }

    /// Forces the direction of each seat that has a head on terrain with only one exit.
    pub(crate) fn follow_terrain(&mut self) {
        if self.terrain.all().len() == self.blocks {
            return;
        }
        for index in 0..self.snakes.len() {
            let (snake, head) = (&self.snakes[index], self.snakes[index].head());
            if let Some(direction) =
                self.only_exit(head.cell, head.entered).filter(|_| !snake.is_forced)
            {
                self.force_direction(snake.seat, snake.own_direction(direction));
            }
        }
    }

    /// Makes a seat's next step go `direction`.
    pub(crate) fn force_direction(&mut self, seat: usize, direction: Direction) {
        for snake in self.snakes.iter_mut().filter(|snake| snake.seat == seat) {
            if !snake.is_into_neck(snake.own_direction(direction)) {
                snake.heading = snake.own_direction(direction);
            }
            snake.is_forced = true;
        }
    }
}
