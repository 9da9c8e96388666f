//! The lab's three pages, and a sheet with its key for each. The machines work out every answer.

use anyhow::{Context, Result};
use engine::{Board, Cell, Cells, Game, Mark, Rng, Size};
use machines::matchboxes::{CERTAIN, FAIR_TRIAL, Learner, Teacher};
use machines::robot::{Card, PUPIL, ROBOT, Record, Rules};
use machines::search::{Explorer, Node, ROW, WIDTH};
use machines::sketch;
use minijinja::{Value as Data, context};

use super::Site;
use crate::picture::letter;

/// The order of the cards on the page. It is a bad one, so that pressing them all wins nothing.
const TRAY: [Card; Card::ALL.len()] = [
    Card::Centre,
    Card::Corner,
    Card::Edge,
    Card::Block,
    Card::Threat,
    Card::Win,
    Card::Opposite,
    Card::Fork,
    Card::Spoil,
    Card::Chase,
];
/// The robot that the pupil acts out on its sheet, and the games in which it is to move there.
const SHEET_RULES: &str = "win,block,centre,corner";
const SHEET_GAMES: [&str; 6] = ["a1", "b2", "a1 b2 c1", "a1 b2 c1 b1 a3", "b1 b2 a2", "a1 b2 c3"];
/// The robots that the key gives as examples. The sheet names the first.
const SHEET_ROBOTS: [&str; 4] =
    ["win,block", "win,block,centre", SHEET_RULES, "win,block,chase,centre,corner"];
/// The learner wins from the centre, loses from a corner, and draws from the centre.
const SHEET_BOUTS: [&str; 3] =
    ["b2 b1 a1 c1 c3", "a1 b2 b1 c1 c2 a3", "b2 a1 c1 a3 a2 c2 b1 b3 c3"];
/// A tree for the sheet that is not the one that the page starts with.
const SHEET_TREE: &str = "a1 b1 c1 b2 b3 c2";

pub fn write(site: &mut Site) -> Result<()> {
    let pages = [
        ("robot", context! { cards => TRAY.map(card).into_iter().collect::<Result<Data>>()? }),
        ("search", context! {}),
        ("matchboxes", context! { teachers => Teacher::ALL.map(Teacher::name) }),
    ];
    let sheets = [robot_sheet()?, search_sheet()?, matchboxes_sheet()?];
    site.add_style("lab-sheet.css", &["lab/css/small-board.css", "lab/css/sheet.css"])?;
    for ((name, data), sheet) in pages.into_iter().zip(sheets) {
        let own = format!("lab/css/{name}.css");
        let styles =
            ["../common/css/board.css", "lab/css/small-board.css", "lab/css/lab.css", &own];
        site.add_style(&format!("{name}.css"), &styles)?;
        let article = site.course.page(name)?;
        for edition in &mut site.editions {
            let data = context! { name, core => format!("lab-{name}"), ..data.clone() };
            edition.add_article(name, name, article, data)?;
            let data = context! { name, title => edition.title(article), ..sheet.clone() };
            edition.add(&format!("sheets/{name}"), &format!("{name}-sheet"), data)?;
        }
    }
    Ok(())
}

fn game(first: Mark, moves: &str) -> Result<Game> {
    Game::parse(Size::Three, first, moves).with_context(|| format!("the lab's game {moves}"))
}

/// What the templates need to draw a small board.
fn small_board(board: &Board, picked: Cells) -> Data {
    let of = |mark| board.marks(mark).map(|cell| cell.name()).collect::<Vec<_>>().join(", ");
    context! {
        xs => sketch::marks(board, Mark::X),
        os => sketch::marks(board, Mark::O),
        picked => sketch::squares(picked),
        x => of(Mark::X),
        o => of(Mark::O),
    }
}

/// A card, with a picture of the cells that it gives the robot in a simple position.
fn card(card: Card) -> Result<Data> {
    let (first, moves) = match card {
        Card::Win => (ROBOT, "a1 a2 b1 c3"),
        Card::Block => (PUPIL, "a1 b2 a2"),
        Card::Fork => (ROBOT, "a1 b2 c3 c1"),
        Card::Chase | Card::Spoil => (PUPIL, "a1 b2 c3"),
        Card::Threat => (ROBOT, "a1 b2"),
        Card::Opposite => (PUPIL, "a1"),
        Card::Centre | Card::Corner | Card::Edge => (ROBOT, ""),
    };
    let board = game(first, moves)?.board();
    Ok(context! { name => card.name(), board => small_board(&board, card.cells(&board)) })
}

fn robot_sheet() -> Result<Data> {
    let read = |list| Rules::from_link(&format!("rules={list}")).ok().context(list);
    let names = |rules: &Rules| rules.cards().iter().map(|card| card.name()).collect::<Data>();
    let rules = read(SHEET_RULES)?;
    let task = |moves| {
        let board = game(PUPIL, moves)?.board();
        let (card, cells) = rules.obey(&board);
        Ok(context! {
            board => small_board(&board, cells),
            card => card.context("no card gives a cell")?.name(),
            cells => cells.map(|cell| cell.name()).collect::<Vec<_>>().join(", "),
        })
    };
    let robot = |list| {
        let mut record = Record::new(read(list)?);
        let lost = [ROBOT, PUPIL].map(|first| record.verdict(first).lost);
        Ok(context! { lost, cards => names(record.rules()) })
    };
    Ok(context! {
        cards => names(&rules),
        tasks => SHEET_GAMES.map(task).into_iter().collect::<Result<Data>>()?,
        robots => SHEET_ROBOTS.map(robot).into_iter().collect::<Result<Data>>()?,
    })
}

fn search_sheet() -> Result<Data> {
    let root = game(Mark::X, SHEET_TREE)?;
    let mut explorer = Explorer::new(root);
    let [plain, pruned] = [false, true].map(|prunes| {
        explorer.set_pruning(prunes);
        explorer.finish();
        explorer.nodes()
    });
    let mut edges = String::new();
    plain.iter().for_each(|node| node.add_edge(&mut edges));
    let describe = |(node, pruned): (&Node, &Node)| {
        let last = node.game.last_move().filter(|_| node.depth > 0);
        let mut game = root;
        let path = node.game.moves()[root.moves().len()..].iter().map(|&cell| {
            let mark = letter(game.board().turn());
            game.play(cell).map(|_| context! { mark, cell => cell.name() })
        });
        Ok(context! {
            path => path.collect::<Result<Vec<_>, _>>()?,
            board => small_board(&node.game.board(), last.into_iter().collect()),
            middle => node.middle,
            depth => node.depth,
            score => node.score.map(|(score, _)| score),
            is_skipped => pruned.skipped.is_some(),
        })
    };
    Ok(context! {
        edges,
        top => [Mark::X, Mark::O].map(|mark| root.board().marks(mark).map(Cell::name).collect::<Data>()),
        nodes => plain.iter().zip(&pruned).map(describe).collect::<Result<Data>>()?,
        width => WIDTH,
        row => ROW,
        visits => explorer.visits(),
        moves => SHEET_TREE.replace(' ', ""),
    })
}

/// The first box after each of a few games, and one seeded run against each teacher.
fn matchboxes_sheet() -> Result<Data> {
    let percents = |learner: &Learner| {
        learner.present().loses.map(|chance| (100 * chance + CERTAIN / 2) / CERTAIN)
    };
    let run = |teacher: Teacher| {
        let mut learner = Learner::default();
        learner.train(teacher, FAIR_TRIAL, &mut Rng::new(0));
        context! { teacher => teacher.name(), loses => percents(&learner) }
    };
    let (mut learner, empty) = (Learner::default(), game(Mark::X, "")?.board());
    let mut bouts = Vec::new();
    for moves in [""].into_iter().chain(SHEET_BOUTS) {
        learner.learn(&game(Mark::X, moves)?);
        bouts.push(learner.open(&empty).iter().map(|bead| bead.count).collect::<Data>());
    }
    Ok(context! {
        bouts,
        games => FAIR_TRIAL,
        teachers => Teacher::ALL.map(Teacher::name),
        untrained => percents(&Learner::default()),
        runs => Teacher::ALL.map(run),
    })
}
