//! What an event looks like while it happens: shots in flight, blasts, falls and banners.

use std::f32::consts::TAU;

use super::{Board, Highlight, Spark};
use crate::{
    controller::{Flash, Frame},
    grid::Pos,
    mission::AttackLook,
    ui::{
        paint::{Pigment, Tint},
        style::Ink,
    },
};

/// A shot lands this far through its effect.
const IMPACT: f32 = 0.4;
/// Lines and fireballs are made of sparks this many to a square, which leaves no gap at any scale.
const SPARKS_IN_A_SQUARE: i16 = 8;

/// One moment of an effect.
pub struct Effect<'a> {
    pub flash: &'a Flash,
    /// The harm that the event did, if any.
    pub damage: Option<i32>,
    /// This runs from 0 to 1.
    pub progress: f32,
    /// Whoever is hit turns white for a moment. That is left out where it would flicker.
    pub flashes_the_victim: bool,
}

/// A place on the board, in squares.
#[derive(Clone, Copy)]
struct Spot {
    x: f32,
    y: f32,
}

impl Spot {
    fn middle_of(pos: Pos) -> Self {
        Self { x: f32::from(pos.x) + 0.5, y: f32::from(pos.y) + 0.5 }
    }

    fn distance(self, other: Self) -> f32 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// Goes a share of the way to another spot, and then so many squares to the right of that line.
    fn toward(self, other: Self, share: f32, aside: f32) -> Self {
        let (east, south) = (other.x - self.x, other.y - self.y);
        let sideways = aside / self.distance(other).max(1.0);
        Self {
            x: self.x + east * share - south * sideways,
            y: self.y + south * share + east * sideways,
        }
    }
}

impl<'a> Effect<'a> {
    /// Returns the moment that best stands for a frame's effect, if it has one. A banner would only hide
    /// the map.
    pub fn still_of<P>(frame: &'a Frame<P>) -> Option<Self> {
        let flash = frame
            .flash
            .as_ref()
            .filter(|flash| !matches!(flash, Flash::EnemyTurn | Flash::Alarm))?;
        Some(Self {
            flash,
            damage: frame.entry.facts.damage,
            progress: IMPACT,
            flashes_the_victim: false,
        })
    }

    pub fn draw(&self, board: &mut Board) {
        // A replay can hold any squares.
        let size = board.tiles.size();
        match *self.flash {
            Flash::Stir(pos) => board.focus = pos,
            Flash::Bolt { from, to, hit, look } => {
                self.draw_attack(board, size.clamp(from), size.clamp(to), hit, look);
            }
            Flash::Blast(ref squares) => {
                let flames = [Pigment::White, Pigment::Yellow, Pigment::Flame, Pigment::Ember];
                self.draw_burst(board, squares, flames);
            }
            Flash::Cloud(ref squares) => {
                let haze = [Pigment::White, Pigment::Beam, Pigment::Smoke, Pigment::SmokeShade];
                self.draw_burst(board, squares, haze);
            }
            Flash::Harm(pos) => self.draw_hit(board, pos),
            Flash::Fall { at, is_dead } => self.draw_fall(board, at, is_dead),
            Flash::Alarm => board.banner = Some(("A L A R M", Ink::Bad)),
            Flash::EnemyTurn => board.banner = Some(("E N E M Y   T U R N", Ink::Warning)),
        }
    }

    fn draw_attack(&self, board: &mut Board, from: Pos, to: Pos, hit: bool, look: AttackLook) {
        board.also_shown.push(from);
        board.focus = to;
        board.highlight(from, Highlight::Selected);
        let start = Spot::middle_of(from);
        let mut end = Spot::middle_of(to);
        if !hit && look != AttackLook::Blow {
            // A miss passes the target by most of a square, and flies on.
            let reach = start.distance(end).max(1.0);
            end = start.toward(end, (reach + 1.5) / reach, 1.1);
        }
        self.draw_flight(board, start, end, look);
        if self.progress >= IMPACT && hit {
            self.draw_hit(board, to);
        } else if self.progress >= IMPACT {
            board.call_out(to, "miss", Ink::Text);
        }
    }

    fn draw_flight(&self, board: &mut Board, start: Spot, end: Spot, look: AttackLook) {
        let head = self.progress / IMPACT;
        let length = start.distance(end).max(1.0);
        // This lights the stretch of the flight that lies between two distances behind its head.
        let mut streak = |near: f32, far: f32, pigment, aside: &dyn Fn(f32) -> f32| {
            let count = (length * f32::from(SPARKS_IN_A_SQUARE)) as i32;
            for share in (0..=count).map(|step| step as f32 / count as f32) {
                if (near..=far).contains(&((head - share) * length)) {
                    let Spot { x, y } = start.toward(end, share, aside(share));
                    board.sparks.push(Spark { x, y, pigment });
                }
            }
        };
        let straight = |_| 0.0;
        match look {
            AttackLook::Beam => streak(0.0, length, Pigment::Beam, &straight),
            AttackLook::Bolt => streak(0.0, length / 2.0, Pigment::Yellow, &straight),
            AttackLook::Dart => streak(0.0, length / 3.0, Pigment::Exit, &straight),
            AttackLook::Needles => {
                for behind in [0.0, 0.3, 0.6].map(|share| share * length) {
                    streak(behind, behind + 0.4, Pigment::White, &straight);
                }
            }
            AttackLook::Spread => {
                for fan in [-0.9, -0.45, 0.0, 0.45, 0.9] {
                    streak(0.0, 0.6, Pigment::Flame, &|share| share * fan);
                }
            }
            AttackLook::Shell => {
                for aside in [-0.17, 0.0, 0.17] {
                    streak(0.0, 0.8, Pigment::Yellow, &|_| aside);
                    streak(0.8, 2.0, Pigment::Ember, &|_| aside / 2.0);
                }
            }
            AttackLook::Mind => {
                streak(0.0, length, Pigment::Psi, &|share| {
                    0.35 * (share * length * TAU / 1.5).sin()
                });
            }
            // The two are side by side, so the stroke is an arc that sweeps round the target.
            AttackLook::Blow => board.ring(end, 0.75, head.min(1.0) * 0.6, Pigment::White),
        }
    }

    fn draw_hit(&self, board: &mut Board, pos: Pos) {
        board.focus = pos;
        if self.flashes_the_victim && (IMPACT..0.8).contains(&self.progress) {
            board.highlight(pos, Highlight::Struck);
        }
        match self.damage {
            Some(damage @ 1..) => board.call_out(pos, format!("-{damage}"), Ink::Warning),
            _ => board.call_out(pos, "hit", Ink::Warning),
        }
    }

    fn draw_fall(&self, board: &mut Board, at: Pos, is_dead: bool) {
        board.focus = at;
        let (word, pigment) =
            if is_dead { ("DEAD", Pigment::Ember) } else { ("DOWN", Pigment::Smoke) };
        board.ring(Spot::middle_of(at), 0.3 + self.progress, 1.0, pigment);
        board.call_out(at, word, Ink::Bad);
    }

    /// A burst swells from its middle, and then burns out from there. Its colours go from hot to cold.
    fn draw_burst(&self, board: &mut Board, squares: &[Pos], colours: [Pigment; 4]) {
        let size = board.tiles.size();
        let squares: Vec<Pos> = squares.iter().copied().filter(|&pos| size.contains(pos)).collect();
        let Some(&middle) = squares.get(squares.len() / 2) else { return };
        board.focus = middle;
        board.spark_tint = Tint::Peril;
        let centre = Spot::middle_of(middle);
        let distances = squares.iter().map(|&pos| centre.distance(Spot::middle_of(pos)));
        let radius = distances.fold(0.0, f32::max) + 0.5;
        for &pos in &squares {
            for Spot { x, y } in spots_in(pos) {
                let age = 1.9 * self.progress - 0.8 * centre.distance(Spot { x, y }) / radius;
                if (0.0..1.0).contains(&age) {
                    board.sparks.push(Spark { x, y, pigment: colours[(age * 4.0) as usize] });
                }
            }
        }
    }
}

fn spots_in(pos: Pos) -> impl Iterator<Item = Spot> {
    let offset = |step: i16| (f32::from(step) + 0.5) / f32::from(SPARKS_IN_A_SQUARE);
    let steps = 0..SPARKS_IN_A_SQUARE;
    steps.clone().flat_map(move |south| {
        steps.clone().map(move |east| Spot {
            x: f32::from(pos.x) + offset(east),
            y: f32::from(pos.y) + offset(south),
        })
    })
}

impl Board {
    /// Draws a share of a circle, clockwise from the west.
    fn ring(&mut self, centre: Spot, radius: f32, share: f32, pigment: Pigment) {
        let count = (TAU * radius * f32::from(SPARKS_IN_A_SQUARE)) as i32;
        for step in 0..(count as f32 * share) as i32 {
            let (sine, cosine) = (TAU * step as f32 / count as f32).sin_cos();
            self.sparks.push(Spark {
                x: centre.x - radius * cosine,
                y: centre.y - radius * sine,
                pigment,
            });
        }
    }
}
