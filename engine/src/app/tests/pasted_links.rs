//! What mail and chat do to a link.

use super::links::open;
use super::*;
use crate::Size;
use crate::fixtures::{random_game, sweep};

type Change = fn(&str, &mut Rng) -> String;

fn percent_encoded(text: &str) -> String {
    let encode = |byte: u8| {
        if byte.is_ascii_alphanumeric() {
            char::from(byte).to_string()
        } else {
            format!("%{byte:02X}")
        }
    };
    text.bytes().map(encode).collect()
}

fn inserted(text: &str, rng: &mut Rng, piece: &str) -> String {
    let place = text.floor_char_boundary(1 + rng.below(text.len() - 1));
    [&text[..place], piece, &text[place..]].concat()
}

/// These happen to the code itself, and none changes its meaning.
const INSIDE: &[Change] = &[
    |code, _| code.to_owned(),
    |code, _| code.to_uppercase(),
    |code, _| code.replace('&', "&amp;"),
    |code, _| code.replace('&', "&amp;amp;"),
    |code, _| code.replace('&', "&\r\n> "),
    |code, _| code.replace('&', " & ").replace('=', " = "),
    |code, _| code.replace('&', " "),
    |code, _| code.replace('&', "&utm_size=3&filesize=9&"),
    |code, _| code.rsplit('&').collect::<Vec<_>>().join("&"),
    |code, _| {
        code.chars().map(|ascii| char::from_u32(u32::from(ascii) + 0xfee0).unwrap()).collect()
    },
    |code, rng| inserted(code, rng, "\n"),
    |code, rng| inserted(code, rng, "\r\n>> "),
    |code, rng| inserted(code, rng, "\u{200b}"),
    |code, rng| inserted(code, rng, "\u{ad}"),
];

/// These stand around it, at the `@`.
const AROUND: &[&str] = &[
    "@",
    "#@",
    "https://example.org/#@",
    "https://example.org/?@",
    "https://example.org/?@#top",
    "file:///C:/My%20Games/index.html#@",
    "Try this: @",
    "\"@\"",
    "'#@'",
    "«#@»",
    "“#@”…",
    "`#@`",
    "**#@**",
    "<https://example.org/#@>",
    "(see https://example.org/#@).",
    "[the game](https://example.org/#@)",
    "[https://example.org/#@](https://example.org/#@)",
    "<a href=\"https://example.org/#@\">play</a>",
    "#@ can you win?",
    "#@ Can you win in 2? I can't",
    "#@ I think so",
    "#@ #tictactoe",
    "#@?utm_source=x",
    "#@&fbclid=Iw4R2a1",
    "#@\n\nSent from my phone",
    "#@🎉",
    "\u{feff}#@\u{a0}",
    "你能赢吗？#@。",
];

fn random_link(rng: &mut Rng) -> String {
    let game = random_game([Size::Three, Size::Five][rng.below(2)], rng.below(12), rng);
    let level = [Level::Easy, Level::Medium, Level::Hard][rng.below(3)];
    let mut round = round_of(game, level, rng.below(4) == 0);
    round.coach = rng.below(2) == 0;
    round.players.you = [Mark::X, Mark::O][rng.below(2)];
    round.link()
}

/// The same link as a person would write it, with no count of its moves.
fn by_hand(link: &str) -> &str {
    link.split_once('&').unwrap().1
}

/// What people write after a link.
const WORDS: &[&str] = &[
    ", what now?",
    " — your turn",
    ", ¿y ahora qué?",
    " tú juegas",
    "，你会吗",
    "你能3步赢吗？",
    "。",
    "، ما رأيك؟",
    " هل تفوز في 3؟",
];

/// These could be taken for part of a link whose moves are not counted.
const MISLEADING_WORDS: &[&str] = &[
    " b2 is best",
    ", c3",
    "Thanks",
    "… a1?",
    " me & you",
    " & you? a1",
    " try size=5 or first=o",
    " a1 o b2, tú eliges",
    "，下c3怎么样",
    "، جرّب b2",
];

#[test]
fn a_shared_link_that_is_cut_anywhere_or_loses_a_move_is_refused_as_cut() {
    let mut rng = Rng::new(16);
    let known = [
        "marks=0&moves=",
        "marks=0&size=5&vs=hard&moves=",
        "marks=3&size=5&first=o&vs=hard&coach=1&moves=c3b2d4",
        "marks=2&you=o&vs=easy&puzzle=1&moves=a1b1",
        "marks=12&size=5&moves=a1b1c1d1e1a2b2c2d2e2b3a3",
    ];
    let random = (0..sweep(5, 300)).map(|_| random_link(&mut rng));
    for link in known.map(String::from).into_iter().chain(random) {
        assert!(open(&link).is_ok(), "{link}");
        let cuts = (1..link.len()).map(|end| link[..end].to_owned());
        let moves = (link.find("moves=").unwrap() + "moves=".len()..link.len()).step_by(2);
        for code in cuts.chain(moves.map(|place| [&link[..place], &link[place + 2..]].concat())) {
            for words in [""].iter().chain(WORDS) {
                let text = format!("https://example.org/#{code}{words}");
                assert_eq!(open(&text), Err(LinkError::Cut), "{text}");
            }
        }
    }
}

#[test]
fn words_in_any_language_may_follow_the_last_move() {
    let mut rng = Rng::new(17);
    for _ in 0..sweep(20, 1_000) {
        let link = random_link(&mut rng);
        let shared = WORDS.iter().chain(MISLEADING_WORDS).map(|words| format!("#{link}{words}"));
        let written = WORDS.iter().map(|words| format!("#{}{words}", by_hand(&link)));
        for text in shared.chain(written.filter(|_| !link.ends_with('='))) {
            for text in [percent_encoded(&text), text] {
                assert_eq!(open(&text).as_ref(), Ok(&link), "{text}");
            }
        }
    }
}

#[test]
fn two_links_pasted_together_open_the_first_or_are_refused() {
    let keys = ["", "size=5&", "first=o&", "you=o&vs=hard&", "size=5&coach=1&"];
    let lists = [(0, ""), (2, "b2a1"), (2, "b2c3"), (3, "b2a1c3")];
    let links = keys.map(|keys| lists.map(|(n, moves)| format!("marks={n}&{keys}moves={moves}")));
    let spellings =
        || links.iter().flatten().flat_map(|link| [(link, &link[..]), (link, by_hand(link))]);
    for ((link, first), (_, second)) in
        spellings().flat_map(|first| spellings().map(move |second| (first, second)))
    {
        for between in ["#", " ", "&", " or #"] {
            let text = format!("#{first}{between}{second}");
            assert!(open(&text).ok().is_none_or(|opened| opened == *link), "{text}");
        }
    }
}

#[test]
fn every_ordinary_form_opens_its_position() {
    let mut rng = Rng::new(14);
    for _ in 0..sweep(3, 100) {
        for (change, around) in
            INSIDE.iter().flat_map(|change| AROUND.iter().map(move |around| (change, around)))
        {
            let link = loop {
                // Words straight after an empty list could be a mistyped move, and are refused.
                let link = random_link(&mut rng);
                if !link.ends_with('=') {
                    break link;
                }
            };
            let code = if rng.below(2) == 0 { &link } else { by_hand(&link) };
            let text = around.replace('@', &change(code, &mut rng));
            for text in [percent_encoded(&percent_encoded(&text)), percent_encoded(&text), text] {
                assert!(
                    text.len() > 2_000 || open(&text).as_ref() == Ok(&link),
                    "{:?}: {text:?}",
                    open(&text)
                );
            }
        }
    }
}

#[test]
fn whatever_is_piled_on_a_link_it_opens_its_position_or_is_refused() {
    const HARSH: &[Change] = &[
        |code, _| code.replace('&', ""),
        |code, _| code.replace('=', "=3D"),
        |code, _| format!("{code}Thanks"),
        |code, rng| format!("{code} or {}", random_link(rng).replace("&coach=1", "")),
        |code, _| code.replace("c3", "с3").replace("a1", "а1"),
    ];
    let (mut rng, mut refused) = (Rng::new(15), 0);
    let rounds = sweep(3_000, 200_000);
    for _ in 0..rounds {
        let link = random_link(&mut rng);
        let mut text = if rng.below(2) == 0 { &link } else { by_hand(&link) }.to_owned();
        if rng.below(2) == 0 {
            text = HARSH[rng.below(HARSH.len())](&text, &mut rng);
        }
        if text.is_ascii() && !text.contains(' ') {
            text = INSIDE[rng.below(INSIDE.len())](&text, &mut rng);
        }
        for _ in 0..=rng.below(2) {
            text = AROUND[rng.below(AROUND.len())].replace('@', &text);
        }
        match open(&text) {
            Ok(opened) => assert_eq!(opened, link, "{text:?}"),
            Err(_) => refused += 1,
        }
    }
    assert!((rounds / 10..rounds / 2).contains(&refused), "{refused}");
}

#[test]
fn a_list_of_moves_may_be_spelt_in_any_usual_way() {
    for text in [
        "moves=1. b2 a1 2. c3",
        "moves=1.b2 2.a1 3)c3",
        "moves=b2-a1-c3",
        "moves=b2;a1/c3",
        "b2 a1 c3",
        "#B2A1C3",
        "b2, a1, c3&size=3x3",
        "moves=b2a1ｃ３",
        "moves=b2، a1، c3",
        "marks=3&moves=1. b2 a1 2. c3",
    ] {
        assert_eq!(open(text).as_deref(), Ok("marks=3&moves=b2a1c3"), "{text}");
    }
    for size in ["5x5", "5X5", "5×5", "5 x 5"] {
        assert!(open(&format!("size={size}")).unwrap().contains("&size=5&"), "{size}");
    }
}
