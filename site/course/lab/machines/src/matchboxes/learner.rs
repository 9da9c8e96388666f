//! The beads, how a game changes them, and the exact chance of losing that they give.

use alloc::vec;
use alloc::vec::Vec;

use engine::{Board, Cell, Cells, Game, Outcome, Rng, Size, Symmetry};

use super::shapes::{Shape, Shapes};
use super::{LEARNER, Teacher};

/// Chances are counted in hundredths of a percent.
pub const CERTAIN: u32 = 10_000;
/// Counts stop here, so that the beads of a box can be added up in one word.
pub(super) const MOST: u32 = 99_999_999;
/// The graph keeps no more than this many earlier points, evenly spaced.
const MOST_POINTS: u32 = 25;

/// How the learner stood after some games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// How many games it had played.
    pub games: u32,
    /// Its chance of losing to each teacher, out of [`CERTAIN`]. Zero means never.
    pub loses: [u32; 3],
}

/// The beads of one move in a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bead {
    /// The move, on the board as it lies.
    pub cell: Cell,
    /// How many there are.
    pub count: u32,
    slot: usize,
}

/// What a game does to the number of each bead that was drawn.
pub fn reward(outcome: Outcome) -> i32 {
    match outcome {
        Outcome::Win(LEARNER) => 3,
        Outcome::Draw => 1,
        Outcome::Win(_) => -1,
    }
}

/// All that the learner has learned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Memory {
    /// For each move in [`Shapes::moves`].
    pub beads: Vec<u32>,
    pub games: u32,
    /// How many of them were against each teacher.
    pub lessons: [u32; 3],
    /// The graph so far, without the start and the present.
    pub points: Vec<Point>,
}

/// A pile of matchboxes.
pub struct Learner {
    pub(super) shapes: Shapes,
    pub(super) memory: Memory,
    start: Point,
}

impl Default for Learner {
    fn default() -> Self {
        let start = Point { games: 0, loses: [0; 3] };
        let mut learner = Self { shapes: Shapes::new(), memory: Memory::default(), start };
        learner.forget();
        learner.start = learner.present();
        learner
    }
}

impl Learner {
    /// Starts afresh, and returns what it knew.
    pub(super) fn forget(&mut self) -> Memory {
        let mut beads = vec![0; self.shapes.moves.len()];
        self.shapes.boxes().for_each(|shape| refill(&mut beads, shape));
        core::mem::replace(&mut self.memory, Memory { beads, ..Memory::default() })
    }

    /// How many games it has played against each teacher.
    pub fn lessons(&self) -> [u32; 3] {
        self.memory.lessons
    }

    /// Whether it has learned from any teacher but this one.
    pub(super) fn has_met_others(&self, teacher: Teacher) -> bool {
        self.lessons().iter().sum::<u32>() > teacher.of(self.lessons())
    }

    /// For each box, whether its beads differ from those that it started with.
    pub fn changed_boxes(&self) -> impl Iterator<Item = bool> {
        self.shapes.boxes().map(|shape| self.has_changed(shape))
    }

    pub(super) fn has_changed(&self, shape: &Shape) -> bool {
        self.beads_of(shape).iter().any(|&count| Some(count) != shape.first_beads)
    }

    pub(super) fn beads_of(&self, shape: &Shape) -> &[u32] {
        self.memory.beads.get(shape.moves.clone()).unwrap_or_default()
    }

    /// The box for a position, turned to match it. It is empty if the position has no box.
    pub fn open(&self, board: &Board) -> Vec<Bead> {
        let mut beads = Vec::new();
        if let Some(shape) = self.shapes.of(board).filter(|shape| shape.first_beads.is_some())
            && let Some(turn) = Symmetry::all().find(|turn| turn.board(&shape.board) == *board)
        {
            for (slot, &count) in shape.moves.clone().zip(self.beads_of(shape)) {
                let cell = self.shapes.moves.get(slot).map(|it| turn.cell(Size::Three, it.cell));
                beads.extend(cell.map(|cell| Bead { cell, count, slot }));
            }
        }
        beads
    }

    /// Draws a bead for the position and gives its move, or gives the last cell if one is left.
    pub fn choose(&self, board: &Board, rng: &mut Rng) -> Option<Cell> {
        let slot = self.draw(self.shapes.of(board)?, Teacher::Random, rng);
        let bead = self.open(board).into_iter().find(|bead| Some(bead.slot) == slot);
        bead.map(|bead| bead.cell).or(board.legal_moves().first())
    }

    /// Learns from a finished game in which it made its own moves. Returns those that emptied a box.
    pub fn learn(&mut self, game: &Game) -> Cells {
        let mut emptied = Cells::NONE;
        let Some(outcome) = game.board().outcome() else { return emptied };
        for (index, &cell) in game.moves().iter().enumerate() {
            let board = game.board_at(index);
            if let Some(bead) = self.open(&board).into_iter().find(|bead| bead.cell == cell)
                && let Some(shape) = self.shapes.of(&board)
                && reinforce(&mut self.memory.beads, shape, bead.slot, outcome)
            {
                emptied = emptied | cell.into();
            }
        }
        self.count_game(self.memory.games + 1);
        emptied
    }

    /// Plays games against a teacher, and learns from each.
    pub fn train(&mut self, teacher: Teacher, games: u32, rng: &mut Rng) {
        let last = self.memory.games + games;
        for _ in 0..games {
            let mut path = Vec::new();
            let mut shape = self.shapes.shapes.last();
            while let Some(here) = shape
                && let Some(slot) = self.draw(here, teacher, rng)
            {
                path.push((here, slot));
                shape =
                    self.shapes.moves.get(slot).and_then(|it| self.shapes.shapes.get(it.leads_to));
            }
            let outcome = shape.and_then(|shape| shape.outcome).unwrap_or(Outcome::Draw);
            for (shape, slot) in path {
                reinforce(&mut self.memory.beads, shape, slot, outcome);
            }
            self.count_game(last);
        }
        let lessons = teacher.of(self.memory.lessons.each_mut());
        *lessons = (*lessons + games).min(MOST);
    }

    /// Counts a game, and keeps the points that the graph will have after game number `last`.
    fn count_game(&mut self, last: u32) {
        let mut spacing = 1;
        while last / spacing > MOST_POINTS {
            // 1, 5, 25, 50, 100, 200: each divides the next, so the earlier points are there.
            spacing *= if spacing < 25 { 5 } else { 2 };
        }
        self.memory.games = (self.memory.games + 1).min(MOST);
        let games = self.memory.games;
        self.memory.points.retain(|point| point.games % spacing == 0 && point.games < games);
        if games.is_multiple_of(spacing) {
            self.memory.points.push(self.present());
        }
    }

    /// The graph: its chances at the start, along the way, and now.
    pub fn curve(&self) -> Vec<Point> {
        let mut points = vec![self.start];
        points.extend(self.memory.points.iter().filter(|point| point.games < self.memory.games));
        if self.memory.games > 0 {
            points.push(self.present());
        }
        points
    }

    /// How it stands now.
    pub fn present(&self) -> Point {
        let loses = Teacher::ALL.map(|teacher| {
            let chance = self.chance_of_losing(teacher);
            // From one percent up it is shown to a tenth, and to round twice could make that too high.
            let half = if chance < 0.01 { 0.5 } else { 0.0 };
            ((chance * f64::from(CERTAIN) + half) as u32).max((chance > 0.0).into())
        });
        Point { games: self.memory.games, loses }
    }

    /// Adds up every way that a game can go, from the last positions back to the first.
    pub(super) fn chance_of_losing(&self, teacher: Teacher) -> f64 {
        let mut chances: Vec<f64> = Vec::new();
        for shape in &self.shapes.shapes {
            let (mut lost, mut all) = (0.0, 0.0);
            for (slot, weight) in self.weights(shape, teacher) {
                let below = self.shapes.moves.get(slot).and_then(|it| chances.get(it.leads_to));
                lost += f64::from(weight) * below.unwrap_or(&0.0);
                all += f64::from(weight);
            }
            let is_lost = shape.outcome == Some(Outcome::Win(LEARNER.other()));
            chances.push(if shape.outcome.is_some() {
                u8::from(is_lost).into()
            } else {
                lost / all
            });
        }
        chances.pop().unwrap_or_default()
    }

    fn draw(&self, shape: &Shape, teacher: Teacher, rng: &mut Rng) -> Option<usize> {
        let all: u32 = self.weights(shape, teacher).map(|(_, weight)| weight).sum();
        let (drawn, mut passed) = (rng.below(all as usize) as u32, 0);
        self.weights(shape, teacher).find_map(|(slot, weight)| {
            passed += weight;
            (drawn < passed).then_some(slot)
        })
    }

    /// Each move of a position, with its share of the chance of being made.
    fn weights(&self, shape: &Shape, teacher: Teacher) -> impl Iterator<Item = (usize, u32)> {
        shape.moves.clone().map(move |slot| {
            let weight = match shape.first_beads {
                Some(_) => self.memory.beads.get(slot).copied(),
                None => self.shapes.moves.get(slot).map(|it| teacher.of(it.teachers).into()),
            };
            (slot, weight.unwrap_or(0))
        })
    }
}

/// Changes the number of a bead that was drawn. Returns whether its box had to be filled again.
fn reinforce(beads: &mut [u32], shape: &Shape, slot: usize, outcome: Outcome) -> bool {
    let Some(count) = beads.get_mut(slot).filter(|_| shape.first_beads.is_some()) else {
        return false;
    };
    *count = count.saturating_add_signed(reward(outcome)).min(MOST);
    let is_empty = beads.get(shape.moves.clone()).unwrap_or_default().iter().all(|&it| it == 0);
    if is_empty {
        refill(beads, shape);
    }
    is_empty
}

fn refill(beads: &mut [u32], shape: &Shape) {
    beads.get_mut(shape.moves.clone()).unwrap_or_default().fill(shape.first_beads.unwrap_or(0));
}
