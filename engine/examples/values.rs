//! Prints the exact value of every cell: `cargo run --example values -- 5 b2c3`.

use std::process::ExitCode;

use tic_tac_toe_engine::{Game, Mark, Size, Solver};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (size, moves) = match arguments.split_first() {
        Some((size, moves)) if size == "3" => (Size::Three, moves),
        Some((size, moves)) if size == "5" => (Size::Five, moves),
        _ => {
            eprintln!("usage: values <3|5> [moves, X first, such as b2c3]");
            return ExitCode::FAILURE;
        }
    };
    let board = match Game::parse(size, Mark::X, &moves.join(" ")) {
        Ok(game) => game.board(),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };

    let mut solver = Solver::new();
    let analysis = solver.analyse(&board);
    for cell in size.cells() {
        let text = match (board.mark_at(cell), analysis.value(cell)) {
            (Some(mark), _) => format!("{mark:?}"),
            (None, Some(value)) => value.to_string(),
            (None, None) => ".".to_owned(),
        };
        print!("{text:>4}{}", if cell.column() + 1 == size.side() { "\n" } else { "" });
    }
    match board.outcome() {
        Some(outcome) => println!("The game is over: {outcome:?}."),
        None => {
            println!("{:?} to move; distances in plies; {} nodes.", board.turn(), solver.nodes())
        }
    }
    ExitCode::SUCCESS
}
