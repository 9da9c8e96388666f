//! The lines that a diagram draws: open ones, threats, and those that a fork would make.

use engine::{Board, Cell, Cells, Mark, Size};

const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

pub fn set_of(cells: impl IntoIterator<Item = Cell>) -> Cells {
    cells.into_iter().fold(Cells::NONE, |set, cell| set | cell.into())
}

/// Every way to win on a board of this size.
fn all(size: Size) -> impl Iterator<Item = Cells> {
    let line = move |start: Cell, (right, down): (i8, i8)| {
        let cell = |step: i8| {
            let column = start.column().checked_add_signed(right * step)?;
            let row = start.row().checked_add_signed(down * step)?;
            Cell::new(column, row).filter(|&cell| size.cells().contains(cell))
        };
        (0..size.run() as i8).map(cell).collect::<Option<Vec<_>>>().map(set_of)
    };
    size.cells().flat_map(move |start| DIRECTIONS.map(|way| line(start, way))).flatten()
}

/// The lines that `mark` could still complete.
fn open(board: &Board, mark: Mark) -> impl Iterator<Item = Cells> {
    let theirs = board.marks(mark.other());
    all(board.size()).filter(move |&line| (line & theirs).is_empty())
}

/// The lines through `cell` that the side to move could still complete.
pub fn open_through(board: &Board, cell: Cell) -> Vec<Cells> {
    open(board, board.turn()).filter(|line| line.contains(cell)).collect()
}

/// The lines that `mark` would have one cell short, given the `extra` cells too.
pub fn threatened(board: &Board, mark: Mark, extra: Cells) -> Vec<Cells> {
    let held = board.marks(mark) | extra;
    open(board, mark).filter(|&line| (line - held).len() == 1).collect()
}

/// The cells where `mark` would complete a line, given the `extra` cells too.
pub fn threats(board: &Board, mark: Mark, extra: Cells) -> Cells {
    let on_lines = set_of(threatened(board, mark, extra).into_iter().flatten());
    (on_lines & board.legal_moves()) - extra
}

/// The cells where `mark` would make two new threats at once.
pub fn forks(board: &Board, mark: Mark) -> Cells {
    let old = threats(board, mark, Cells::NONE);
    let is_fork = |&cell: &Cell| (threats(board, mark, cell.into()) - old).len() > 1;
    set_of((board.legal_moves() - old).filter(is_fork))
}

#[cfg(test)]
mod tests {
    use engine::{Game, Solver, Value};

    use super::*;

    #[test]
    fn the_threats_of_the_side_to_move_are_the_solvers_wins_in_one() {
        assert_eq!([Size::Three, Size::Five].map(|size| all(size).count()), [8, 28]);
        let mut solver = Solver::new();
        let late = Game::parse(Size::Five, Mark::X, "b1b2c2c3d3a5b3d4a3e5").unwrap().board();
        let boards = crate::figures::positions().into_iter().chain([late]);
        for board in boards {
            let analysis = solver.analyse(&board);
            let wins = board.legal_moves().filter(|&c| analysis.value(c) == Some(Value::Win(1)));
            assert_eq!(threats(&board, board.turn(), Cells::NONE), set_of(wins), "{board:?}");
        }
    }
}
