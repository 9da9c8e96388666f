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
    round.link()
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
                if !link.contains("moves=&") {
                    break link;
                }
            };
            let text = around.replace('@', &change(&link, &mut rng));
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
        let mut text = link.clone();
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
    ] {
        assert_eq!(open(text).as_deref(), Ok("size=3&moves=b2a1c3&first=x&vs=friend"), "{text}");
    }
    for size in ["5x5", "5X5", "5×5", "5 x 5"] {
        assert!(open(&format!("size={size}")).unwrap().starts_with("size=5&"), "{size}");
    }
}
