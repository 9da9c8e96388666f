//! The baseline: alpha-beta with a transposition table and the customary aids, which are null
//! windows, busy cells first, taking a win and blocking a threat. It shares no code with the solver.

use engine::{Board, Cell, Size, Value};

/// The score of a win on an empty board. Each mark on the board takes one off.
const WIN: i8 = 26;
const TABLE_BITS: u32 = 22;

/// For one size of board.
pub struct PlainSearch {
    cells: u32,
    lines: Vec<u32>,
    /// Both sides' marks, and the lowest and highest that the score may be.
    table: Vec<([u32; 2], i8, i8)>,
    pub nodes: u64,
}

pub fn bit(cell: Cell) -> u32 {
    1 << (5 * cell.row() + cell.column())
}

/// The cells of each line, as bits.
pub fn lines(size: Size) -> Vec<u32> {
    let (cells, run): (u32, i8) = (size.cells().map(bit).sum(), size.run() as i8);
    let line = |from: Cell, (right, down): (i8, i8)| -> Option<u32> {
        let column = |step: i8| from.column().checked_add_signed(right * step);
        let row = |step: i8| from.row().checked_add_signed(down * step);
        let cell = |step: i8| Cell::new(column(step)?, row(step)?).map(bit);
        (0..run).map(cell).sum::<Option<u32>>().filter(|line| line & !cells == 0)
    };
    let from = |cell: Cell| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|way| line(cell, way));
    size.cells().flat_map(from).flatten().collect()
}

impl PlainSearch {
    pub fn new(size: Size) -> Self {
        let (cells, lines) = (size.cells().map(bit).sum(), lines(size));
        Self { cells, lines, table: vec![([0; 2], -WIN, WIN); 1 << TABLE_BITS], nodes: 0 }
    }

    /// The value of playing `cell`.
    pub fn value(&mut self, board: &Board, cell: Cell) -> Value {
        let [mover, waiter]: [u32; 2] =
            [board.turn(), board.turn().other()].map(|mark| board.marks(mark).map(bit).sum());
        if self.lines.iter().any(|line| line & !mover == bit(cell)) {
            return Value::Win(1);
        }
        let (mut score, mut highest) = (-WIN, WIN);
        while score < highest {
            // Nearest to a draw first, since most games are drawn or long.
            let guess = 0.clamp(score, highest - 1);
            match -self.score(waiter, mover | bit(cell), -guess - 1, -guess) {
                better if better > guess => score = better,
                worse => highest = worse,
            }
        }
        let plies = (WIN - score.abs()) as u8 - (mover | waiter).count_ones() as u8;
        match score {
            1.. => Value::Win(plies),
            0 => Value::Draw,
            _ => Value::Loss(plies),
        }
    }

    /// Each side's winning cells, and how busy each cell's live lines are.
    fn survey(&self, sides: [u32; 2]) -> ([u32; 2], [u32; 25]) {
        let (mut threats, mut busyness) = ([0; 2], [0; 25]);
        for line in &self.lines {
            for side in 0..2 {
                if line & sides[1 - side] != 0 {
                    continue;
                }
                let mut gaps = line & !sides[side];
                let weight = 16 >> gaps.count_ones();
                if weight == 8 {
                    threats[side] |= gaps;
                }
                while gaps != 0 {
                    busyness[gaps.trailing_zeros() as usize] += weight;
                    gaps &= gaps - 1;
                }
            }
        }
        (threats, busyness)
    }

    fn score(&mut self, mover: u32, waiter: u32, mut floor: i8, mut ceiling: i8) -> i8 {
        self.nodes += 1;
        let marks = (mover | waiter).count_ones() as i8;
        let ([wins, must_block], busyness) = self.survey([mover, waiter]);
        if busyness == [0; 25] {
            return 0;
        }
        if wins != 0 {
            return WIN - marks - 1;
        }
        let key = u64::from(mover) << 32 | u64::from(waiter);
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as usize;
        let (mut lowest, mut highest) = match self.table[slot] {
            (sides, lowest, highest) if sides == [mover, waiter] => (lowest, highest),
            _ => (-WIN, (WIN - marks - 3).max(0)),
        };
        (floor, ceiling) = (floor.max(lowest), ceiling.min(highest));
        if floor >= ceiling {
            return if lowest >= ceiling { lowest } else { highest };
        }

        let mut moves = if must_block == 0 { self.cells & !(mover | waiter) } else { must_block };
        let mut best = -WIN;
        while best < ceiling
            && let Some(cell) = (0..25).filter(|c| moves >> c & 1 != 0).max_by_key(|&c| busyness[c])
        {
            moves &= !(1 << cell);
            best = best.max(-self.score(waiter, mover | 1 << cell, -ceiling, -floor.max(best)));
        }
        if best > floor {
            lowest = best;
        }
        if best < ceiling {
            highest = best;
        }
        self.table[slot] = ([mover, waiter], lowest, highest);
        best
    }
}
