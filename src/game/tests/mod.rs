mod mazes;
mod properties;
mod starts;
mod steps;
