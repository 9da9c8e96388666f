//! Prints a sheet of puzzles with their links, then the solutions.
//!
//! `cargo run --example puzzles -- 5 10 1 https://example.org/game/` gives ten from the fifth rung.

use std::process::ExitCode;
use std::task::Poll;

use tic_tac_toe_engine::puzzle::{Maker, Rung};
use tic_tac_toe_engine::{Board, Game, Mark, Solver};

const USAGE: &str = "usage: puzzles <rung, 1 to 8> [how many] [seed] [the game's address]";

struct Sheet {
    rung: Rung,
    count: u32,
    seed: u32,
    address: String,
}

fn read_arguments() -> Option<Sheet> {
    let mut arguments = std::env::args().skip(1);
    let rung = Rung::new(arguments.next()?.parse::<u8>().ok()?.checked_sub(1)?)?;
    let mut number = |default| arguments.next().map_or(Some(default), |text| text.parse().ok());
    let (count, seed) = (number(6)?, number(1)?);
    let address = arguments.next().unwrap_or_default();
    arguments.next().is_none().then_some(Sheet { rung, count, seed, address })
}

fn main() -> ExitCode {
    let Some(Sheet { rung, count, seed, address }) = read_arguments() else {
        eprintln!("{USAGE}");
        return ExitCode::FAILURE;
    };
    let (mut maker, mut solver, mut solutions) = (Maker::new(), Solver::new(), String::new());
    maker.start(rung, seed);
    for number in 1..=count {
        let game = loop {
            if let Poll::Ready(game) = maker.poll(&mut solver, u32::MAX) {
                break game;
            }
        };
        let (moves, run) = (rung.moves(), rung.size().run());
        println!("Puzzle {number}. X to play and win in {moves}, with {run} in a row.\n");
        print_board(&game.board());
        println!("\n{address}{}\n", link(&game));
        solutions += &format!("{number}. {}\n", best_play(game.board(), &mut solver));
    }
    print!("Solutions. Only the first move is unique: later ones may have equals.\n\n{solutions}");
    ExitCode::SUCCESS
}

fn print_board(board: &Board) {
    let letters: String = ('a'..).take(board.size().side().into()).flat_map(|c| [' ', c]).collect();
    println!("   {letters}");
    for (digit, row) in (1..).zip(board.to_string().lines()) {
        println!("  {digit} {row}");
    }
}

fn link(game: &Game) -> String {
    let moves: String = game.moves().iter().map(|cell| cell.name()).collect();
    let first = if game.first() == Mark::X { "x" } else { "o" };
    format!("#size={}&moves={moves}&first={first}&vs=hard&puzzle=1", game.size().side())
}

/// The quickest win against the longest defence: `X c3, O b2, X d4`.
fn best_play(mut board: Board, solver: &mut Solver) -> String {
    let mut moves = Vec::new();
    while let Some((cell, _)) = solver.best_move(&board)
        && let Ok(next) = board.play(cell)
    {
        moves.push(format!("{:?} {cell}", board.turn()));
        board = next;
    }
    moves.join(", ")
}
