//! The second half of a step: making the moves, and the pushes and meals that come with them.

use super::Board;
use super::plan::{Move, Plan};
use crate::game::{Apple, Direction};

pub(in crate::game) struct Meal {
    /// The snake's place in the board's list.
    pub eater: usize,
    pub apple: Apple,
}

impl Board {
    /// Carries out a plan with no crash in it. Among several seats, meals and pushes go in the order
    /// of their apples, so that the order of the seats decides nothing.
    pub(in crate::game) fn commit(&mut self, plan: &Plan) -> Vec<Meal> {
        let mut meals: Vec<Meal> = Vec::new();
        for (eater, planned) in plan.moves().iter().enumerate() {
            if planned.eats
                && let Some(&apple) = self.apple_at(planned.to)
            {
                self.feed(self.snakes[eater].seat, &apple);
                let is_earlier =
                    |meal: &Meal| self.seats() == 1 || meal.apple.number < apple.number;
                meals.insert(meals.partition_point(is_earlier), Meal { eater, apple });
            }
        }
        for (which, planned) in plan.moves().iter().enumerate() {
            self.advance(which, planned.way, planned.to);
        }
        if self.seats() == 1 {
            for planned in plan.moves() {
                self.push_apple(planned);
            }
        } else if plan.moves().iter().any(|planned| planned.pushes) {
            for apple in self.apples.clone() {
                if let Some(planned) = plan.moves().iter().find(|planned| apple.covers(planned.to))
                {
                    self.push_apple(planned);
                }
            }
        }
        meals
    }

    fn feed(&mut self, seat: usize, apple: &Apple) {
        self.remove_apple(apple);
        self.apples_eaten += 1;
        for snake in self.snakes.iter_mut().filter(|snake| snake.seat == seat) {
            snake.growth += self.laws.growth;
        }
    }

    #[inline(always)]
    fn push_apple(&mut self, planned: &Move) {
        // Another snake may have taken the room since it was proposed.
        if planned.pushes
            && let Some(&apple) = self.apple_at(planned.to)
            && self.can_slide(&apple, planned.way.offset())
        {
            self.slide_apple(apple, planned.way.offset());
        }
    }

    /// Turns the heads without moving them, as a fatal step does.
    pub(in crate::game) fn face(&mut self, plan: &Plan) {
        self.snakes
            .iter_mut()
            .zip(plan.moves())
            .for_each(|(snake, planned)| snake.heading = planned.way);
    }

    /// Holds each seat that has a head on terrain with only one exit.
    pub(in crate::game) fn follow_terrain(&mut self) {
        if self.terrain.all().len() == self.blocks {
            return;
        }
        for which in 0..self.snakes.len() {
            let (snake, head) = (&self.snakes[which], self.snakes[which].head());
            if let Some(way) = self.only_exit(head.cell, head.entered).filter(|_| !snake.is_held) {
                self.hold(snake.seat, snake.own_way(way));
            }
        }
    }

    /// Makes a seat's next step go `way`.
    pub(in crate::game) fn hold(&mut self, seat: usize, way: Direction) {
        for snake in self.snakes.iter_mut().filter(|snake| snake.seat == seat) {
            if !snake.is_into_neck(snake.own_way(way)) {
                snake.heading = snake.own_way(way);
            }
            snake.is_held = true;
        }
    }
}
