//! A lesson: the cards that its text lists, then its six tasks, each proved to be of its skill.

use anyhow::{Result, anyhow, ensure};
use engine::{Game, Mark, Size, Solver, Value};
use logic::{Ask, Card, Overlay, Role, Run, Show, Skill, TASKS};

use crate::article::Article;
use crate::claim::Claim;
use crate::diagram::{Diagram, Field};
use crate::markdown::{Caption, Part, Phrase, Text};
use crate::source::{Place, Source};
use crate::words::ENGLISH;

/// What fits a card on the smallest phone. A Chinese character counts as two.
const MOST_LETTERS: usize = 96;
const MOST_SENTENCES: usize = 2;
/// A child sits through so many moves after a wrong one, and the page through so many nodes.
const MOST_FRAMES: usize = 6;
const MOST_NODES: u64 = 20_000;

pub struct Lesson<'a> {
    /// Its folder's name without the number, which is its page's name too.
    pub name: &'a str,
    pub article: Article<'a>,
    pub skill: Skill,
    /// Stands for it in the contents.
    pub cover: Diagram,
    /// The cards before the tasks: one for each of the text's [`captions`].
    pub teaching: Vec<Card>,
    pub tasks: Vec<Ask>,
}

/// The diagrams of a text, in order.
pub fn captions(text: &Text) -> impl Iterator<Item = &Caption> {
    text.parts.iter().flat_map(|part| match part {
        Part::Diagrams(captions) => captions.as_slice(),
        Part::Prose(_) => &[],
    })
}

impl<'a> Lesson<'a> {
    pub fn read(
        name: &'a str,
        article: Article<'a>,
        boards: Source,
        solver: &mut Solver,
    ) -> Result<Self> {
        let heading = &article.boards.heading;
        let known = ["skill", "cover", "task", "task on 5"];
        if let Some(Field { place, key, .. }) = heading.iter().find(|it| !known.contains(&it.key)) {
            return Err(place.error(format!("\"{key}\" is none of {known:?}")));
        }
        let field = |key: &str| {
            let found = heading.iter().find(|field| field.key == key);
            found.ok_or_else(|| boards.line(1).error(format!("a lesson needs \"{key}:\"")))
        };
        let skill = read_skill(field("skill")?)?;
        let cover = field("cover")?;
        let cover = article.diagram(cover.value, &cover.place)?.clone();
        let tasks = read_tasks(heading, skill, &field("skill")?.place, solver)?;

        let english = &article.texts[ENGLISH];
        let teaching = captions(english).map(|caption| read_card(caption, &article, skill, solver));
        let teaching = teaching.collect::<Result<Vec<_>>>()?;
        check_pace(&teaching, english)?;
        for caption in article.texts.values().flat_map(captions) {
            let checked = caption.answer.iter().chain([&caption.words]).try_for_each(check_length);
            checked.map_err(|why| caption.place.error(why))?;
        }
        Ok(Self { name, article, skill, cover, teaching, tasks })
    }

    /// All its cards, as they are played.
    pub fn cards(&self) -> Vec<Card> {
        let roles = [Role::FirstTask].into_iter().chain(std::iter::repeat(Role::Task));
        let tasks = self.tasks.iter().zip(roles).map(|(&ask, role)| Card::Ask(ask, role));
        self.teaching.iter().copied().chain(tasks).collect()
    }
}

fn read_skill(Field { place, value, .. }: &Field) -> Result<Skill> {
    let skills = Skill::NAMES.joined.trim();
    Skill::NAMES.value(value).ok_or_else(|| place.error(format!("the skills are: {skills}")))
}

/// `place` is blamed for a fault in the tasks as a whole.
fn read_tasks(
    heading: &[Field],
    skill: Skill,
    place: &Place,
    solver: &mut Solver,
) -> Result<Vec<Ask>> {
    let mut tasks = Vec::<(Ask, &Place)>::new();
    for field in heading.iter().filter(|field| field.key.starts_with("task")) {
        let ask = read_task(field, skill, solver).map_err(|why| field.place.error(why))?;
        let shape = ask.game.board().shape();
        if let Some((_, twin)) = tasks.iter().find(|(old, _)| old.game.board().shape() == shape) {
            return Err(field.place.error(format!("this task repeats {twin}, turned or flipped")));
        }
        tasks.push((ask, &field.place));
    }
    if tasks.len() != TASKS {
        return Err(place.error(format!("a lesson needs {TASKS} tasks, not {}", tasks.len())));
    }
    let wins = tasks.iter().filter(|(ask, _)| !ask.game.board().threats(Mark::X).is_empty());
    if skill == Skill::WinOrBlock && !(1..TASKS).contains(&wins.count()) {
        return Err(place.error("some tasks must need the win, and some the block"));
    }
    Ok(tasks.into_iter().map(|(ask, _)| ask).collect())
}

fn read_task(field: &Field, skill: Skill, solver: &mut Solver) -> Result<Ask> {
    let size = if field.key == "task" { Size::Three } else { Size::Five };
    let parse =
        |first| Game::parse(size, first, field.value).map_err(|why| anyhow!("illegal {why}"));
    // Whoever started, X is to move.
    let game = parse(Mark::X)?;
    let game = if game.board().turn() == Mark::X { game } else { parse(Mark::O)? };
    prove(Ask { game, skill }, solver)
}

/// Proves that an ask is of its skill, and that every press on it is answered briefly.
fn prove(ask: Ask, solver: &mut Solver) -> Result<Ask> {
    let skill = ask.skill.name();
    ask.prove(solver).map_err(|why| anyhow!("this is no task of the skill \"{skill}\": {why}"))?;
    let fresh = &mut Solver::new();
    for cell in ask.game.board().legal_moves() {
        let (mut run, nodes) = (Run { presses: vec![cell], ..Run::default() }, fresh.nodes());
        let frames = Card::Ask(ask, Role::Task).frames(&mut run, fresh).len();
        ensure!(frames <= MOST_FRAMES, "{cell} takes {frames} moves to refute, which is too many");
        ensure!(fresh.nodes() - nodes <= MOST_NODES, "{cell} takes too long to judge");
    }
    Ok(ask)
}

/// A caption with an answer makes an ask, and one without makes a show.
fn read_card(
    caption: &Caption,
    article: &Article,
    mut skill: Skill,
    solver: &mut Solver,
) -> Result<Card> {
    let diagram = article.diagram(&caption.diagram, &caption.place)?;
    let (game, is_ask) = (diagram.game, caption.answer.is_some());
    let (mut role, mut watched) = (Role::Practice, game.moves().len().min(1) as u8);
    for field @ Field { place, key, value } in &article.boards.cards[caption.diagram.as_str()] {
        match (*key, value.parse::<u8>()) {
            ("skill", _) if is_ask => skill = read_skill(field)?,
            ("guide", _) if is_ask && *value == "lines" => role = Role::Guided,
            ("watch", Ok(moves)) if !is_ask && usize::from(moves) <= game.moves().len() => {
                watched = moves;
            }
            _ => return Err(place.error(format!("this card cannot have \"{key}: {value}\""))),
        }
    }
    if is_ask {
        let ask = prove(Ask { game, skill }, solver).map_err(|why| caption.place.error(why))?;
        return Ok(Card::Ask(ask, role));
    }
    Ok(Card::Show(Show { game, watched, overlay: overlay(diagram) }))
}

/// What a show draws of its claims.
fn overlay(diagram: &Diagram) -> Overlay {
    let board = diagram.game.board();
    let mut overlay = Overlay::default();
    for claim in &diagram.claims {
        if let Some((mark, lines)) = claim.lines(&board) {
            overlay.add_lines(mark, lines);
        }
        let cells = claim.cells();
        match *claim {
            Claim::Worth(value, _)
                if value >= Value::Draw && Some(value) == diagram.analysis.best_value() =>
            {
                overlay.good = overlay.good | cells;
            }
            Claim::Threats(Mark::O, _) | Claim::Forks(Mark::O, _) if board.turn() == Mark::X => {
                overlay.danger = overlay.danger | (cells - board.threats(Mark::X));
            }
            Claim::Forks(Mark::X, _) | Claim::OpenLines(..) if board.turn() == Mark::X => {
                overlay.ghost = overlay.ghost | cells;
            }
            _ => {}
        }
    }
    overlay.danger = overlay.danger - overlay.good;
    overlay
}

/// A child acts by the second card, and on at least two cards in three, the end included.
fn check_pace(teaching: &[Card], text: &Text) -> Result<()> {
    let is_show = |(card, _): &(&Card, &Caption)| matches!(card, Card::Show(_));
    let shows: Vec<_> = teaching.iter().zip(captions(text)).filter(is_show).collect();
    if let [Card::Show(_), Card::Show(_), ..] = teaching {
        return Err(shows[1].1.place.error("the first card or the second must be an ask"));
    }
    match shows.last() {
        Some((_, caption)) if 3 * (shows.len() + 1) > teaching.len() + TASKS + 1 => {
            Err(caption.place.error("too many shows: two cards in three must be asks"))
        }
        _ => Ok(()),
    }
}

fn check_length(Phrase { plain, .. }: &Phrase) -> Result<()> {
    let sentences = plain.split(['.', '!', '?', '。', '！', '？', '؟']);
    let sentences = sentences.filter(|piece| piece.contains(char::is_alphanumeric)).count();
    ensure!(sentences <= MOST_SENTENCES, "a card has at most {MOST_SENTENCES} sentences");
    let letters: usize = plain.chars().map(|letter| if letter < '\u{2e80}' { 1 } else { 2 }).sum();
    ensure!(letters <= MOST_LETTERS, "{letters} letters, but a card holds {MOST_LETTERS}");
    Ok(())
}
