//! Putting a world's ground, path and scenery together.

use engine::RandomStream;

use super::scenery::{DAWN, SCENERIES, Scenery};
use super::trail::{Point, Trail};
use crate::svg::Svg;

/// Nothing stands above this line, since the border and the world's name are there.
const FIRST_ROW: i32 = 150;
/// Scenery is tried once in each square of this size.
const SPACING: i32 = 44;
/// The tiles of a border overlap a little, so that no seam shows.
const BORDER_WIDTH: usize = 399;

/// The stretch of the map of the world at `world`, with footprints as far as so many `stops`.
pub fn map(world: usize, trail: &Trail, stops: usize) -> Svg {
    let scenery = &SCENERIES[world];
    let Scenery { ground, border, road, .. } = scenery;
    let before = world.checked_sub(1).map(|before| &SCENERIES[before]);
    let above = before.map_or(DAWN, |before| before.ground);
    let (width, height) = trail.size;
    let tiles = (0..width).step_by(BORDER_WIDTH).map(|x| placed((x, 0), 100, border));
    let border = String::from_iter(tiles);
    // The path ends at the last boss.
    let length = trail.stops(world).count() + usize::from(world + 1 < SCENERIES.len());
    let whole = trail.path(world, length);
    // Each layer of the path takes on this world's colour as it crosses the border.
    let layer = |(index, stroke_width): (usize, u8)| {
        let (from, to) = (before.unwrap_or(scenery).road[index], road[index]);
        let id = format!("snake-road-{world}-{width}-{index}");
        format!(
            r#"<linearGradient id="{id}" gradientUnits="userSpaceOnUse" x2="0" y2="130"><stop stop-color="{from}"/><stop offset="1" stop-color="{to}"/></linearGradient><path stroke="url(#{id})" stroke-width="{stroke_width}" d="{whole}"/>"#
        )
    };
    let road = [(1, 42), (0, 32)].map(layer).concat();
    let (patches, things) = (patches(world, trail), things(world, trail));
    let walked = trail.path(world, stops.min(length));
    Svg::new(format!(
        r##"<svg class="art landscape" aria-hidden="true" viewBox="0 0 {width} {height}"><g class="scenery"><path fill="{ground}" d="M0 0H{width}V{height}H0z"/><path fill="{above}" d="M0 0H{width}V100H0z"/>{patches}{border}</g>{road}<path class="walked" stroke="#e8590c" stroke-width="8" stroke-dasharray="1 17" d="{walked}"/><g class="scenery">{things}</g></svg>"##
    ))
}

/// A wide view of the world at `world`, with an empty middle for dragons to stand in.
pub fn view(world: usize) -> Svg {
    let Scenery { ground, sky, landmarks, props, .. } = &SCENERIES[world];
    let things = [
        placed((44, 112), 62, landmarks[0]),
        placed((358, 112), 62, landmarks[1]),
        placed((104, 108), 55, props[0]),
        placed((300, 108), 55, props[1]),
        placed((18, 138), 70, props[2]),
        placed((384, 138), 70, props[3]),
    ]
    .concat();
    Svg::new(format!(
        r##"<svg class="art landscape" aria-hidden="true" viewBox="0 0 400 140" preserveAspectRatio="xMidYMax slice"><g class="scenery"><path fill="{sky}" d="M0 0H400V140H0z"/><path fill="#fff3" d="M200 110 0 60V10zM40 0h70l90 110zm130 0h60l-30 110zm120 0h70L200 110zm110 10v50l-200 50z"/><path fill="{ground}" d="M0 104Q200 84 400 104V140H0z"/>{things}</g></svg>"##
    ))
}

/// Lighter and darker ground, so that it is not one flat colour.
fn patches(world: usize, trail: &Trail) -> String {
    let mut random = RandomStream::new(world as u64, "patches", 0);
    let (width, height) = trail.size;
    let patch = |index| {
        let (x, y) = (below(&mut random, width), 190 + below(&mut random, height - 240));
        let (radius, fill) = (50 + below(&mut random, 70), ["#ffffff12", "#0000000d"][index % 2]);
        format!(r#"<ellipse cx="{x}" cy="{y}" rx="{radius}" ry="{}" fill="{fill}"/>"#, radius / 3)
    };
    (0..(width * height / 40_000) as usize).map(patch).collect()
}

/// The landmarks, and props wherever they hide no path, level or landmark. The nearest come last.
fn things(world: usize, trail: &Trail) -> String {
    let Scenery { landmarks, props, .. } = &SCENERIES[world];
    let (road, stops) = (trail.samples(world), Vec::from_iter(trail.stop_points(world)));
    let mut things = Vec::new();
    for (&(foot, size), landmark) in trail.landmarks.iter().zip(landmarks) {
        things.push((trail.in_world(foot, world), size, *landmark));
    }
    let landmark_count = things.len();
    let mut random = RandomStream::new(world as u64, "props", 0);
    for row in (FIRST_ROW..trail.size.1 - SPACING).step_by(SPACING as usize) {
        for col in (0..trail.size.0).step_by(SPACING as usize) {
            let foot = (col + below(&mut random, SPACING), row + below(&mut random, SPACING));
            // This tells whether the foot is so near to a point: to a side, above it, or below it.
            let is_near = |(x, y): Point, side: i32, above: i32, under: i32| {
                (foot.0 - x).abs() < side && (-above..under).contains(&(foot.1 - y))
            };
            let (large, small) = things.split_at(landmark_count);
            let is_taken = road.iter().any(|&point| is_near(point, 44, 26, 76))
                || stops.iter().any(|&stop| is_near(stop, 80, 75, 135))
                || stops.last().is_some_and(|&boss| is_near(boss, 125, 135, 40))
                || large.iter().any(|&(at, size, _)| is_near(at, size, size * 3 / 2, 70))
                || small.iter().any(|&(at, ..)| is_near(at, 74, 58, 58));
            if !is_taken {
                let prop = props[below(&mut random, props.len() as i32) as usize];
                things.push((foot, 80 + below(&mut random, 35), prop));
            }
        }
    }
    things.sort_unstable_by_key(|&((_, y), ..)| y);
    things.into_iter().map(|(foot, size, markup)| placed(foot, size, markup)).collect()
}

fn below(random: &mut RandomStream, bound: i32) -> i32 {
    (random.next_u64() % bound as u64) as i32
}

fn placed((x, y): Point, percent: i32, markup: &str) -> String {
    format!(r#"<g transform="translate({x} {y})scale({percent}e-2)">{markup}</g>"#)
}
