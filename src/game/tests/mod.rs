mod demos;
mod mazes;
mod meetings;
mod properties;
mod snakes;
mod starts;
mod steps;
