//! What is asked of Web Audio.

use browser_tests::Launch;

const X: &str = "sine 600 60";
const O: &str = "sine 400 60";

#[test]
fn each_event_has_its_tones() {
    let page = Launch::from_disk().open();
    page.press("Hard");
    page.play("a1");
    assert_eq!(page.tones(), [X, O]);
    page.mark("a1");
    assert_eq!(page.tones(), ["sawtooth 100 30"]);
    page.play("b1 a2");
    assert_eq!(page.tones()[3..], [O, "sine 392 120", "sine 330 120", "sine 262 120"]);

    page.press("2 Player");
    page.mark("a1 a2 b1 b2 c3 c2");
    assert_eq!(page.tones()[5..], [O, "sine 523 120", "sine 659 120", "sine 784 120"]);
    page.restart();
    page.mark("a1 b2 c3 b1 b3 a3 c1 c2 a2");
    assert_eq!(page.tones()[8..], [X, "sine 440 200"]);
}

#[test]
fn mute_silences_everything_and_is_remembered() {
    let page = Launch::from_disk().open();
    page.press("Mute");
    page.reload();
    page.play("a1 a1");
    assert_eq!((page.tones().len(), page.attribute("#mute", "aria-pressed")), (0, "true".into()));
    assert!(page.holds("probe.contexts.length === 0"));
    page.press("Mute");
    page.mark("a1");
    assert_eq!(page.tones().len(), 1);
}

#[test]
fn the_game_plays_without_web_audio() {
    let page = Launch::from_disk()
        .before_load("window.AudioContext = window.webkitAudioContext = undefined;")
        .open();
    page.play("a1");
    assert_eq!(page.cells("[data-mark]").len(), "a1 b2".len());
}
