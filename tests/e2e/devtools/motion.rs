//! The six animations, and their absence.

use browser_tests::scenes::Scene;
use browser_tests::{Launch, Page};

/// Notes each animation and transition as it begins, as `element property-or-name duration`.
const WATCH: &str = "probe.motions = [];
    probe.keepsMotion = true;
    for (const type of ['animationstart', 'transitionrun']) addEventListener(type, (event) => {
        const style = getComputedStyle(event.target, event.pseudoElement);
        const what = event.animationName ? `${event.animationName} ${style.animationDuration}` : `${event.propertyName} ${style.transitionDuration}`;
        probe.motions.push(`${event.target.id || event.target.closest('button')?.dataset.mark} ${what}`);
    });";

fn motions_of_a_round(page: &Page) -> Vec<String> {
    page.press("2 Player");
    page.mark("a1 a2 b1 b2 c1");
    page.wait_for_frame();
    page.press("Play Again");
    page.wait_for_frame();
    page.advance(200);
    page.hover("[data-cell=c3]");
    page.wait_for_frame();
    page.wait_until_still();
    page.strings("probe.motions")
}

#[test]
fn marks_draw_the_line_strikes_the_result_bounces_the_board_fades_and_cells_swell() {
    let page = Launch::from_disk().before_load(WATCH).open();
    let motions = motions_of_a_round(&page);
    for motion in [
        "x draw 0.3s",
        "o draw 0.3s",
        "strike draw 0.4s",
        "status bounce 0.4s",
        "cells opacity 0.2s",
    ] {
        assert!(motions.contains(&motion.to_owned()), "{motion} in {motions:?}");
    }
    assert_eq!(page.style("[data-cell=c3]", "transform"), "matrix(1.05, 0, 0, 1.05, 0, 0)");
    page.mark("c3");
    page.wait_until_still();
    assert_eq!(page.style("[data-cell=c3]", "transform"), "none");
}

#[test]
fn nothing_moves_under_reduced_motion() {
    let page = Launch::from_disk().before_load(WATCH).open();
    page.emulate_media("prefers-reduced-motion", "reduce");
    page.reload();
    assert_eq!(motions_of_a_round(&page), [""; 0]);
    assert_eq!(
        (page.style("[data-cell=c3]", "transform"), page.board()),
        ("none".into(), "... ... ...".into())
    );
}

#[test]
fn an_idle_page_has_no_timer_or_animation() {
    let page = Launch::from_disk().open();
    assert_eq!(page.number("probe.timers.size"), 0.0);
    page.press("Coach");
    page.play_out();
    page.press("Review");
    // The last timer puts the sound to sleep.
    page.advance(3_000);
    page.wait_until_still();
    assert_eq!(page.number("probe.timers.size + document.getAnimations().length"), 0.0);
}

#[test]
fn no_frame_of_a_celebration_makes_the_page_scroll_sideways() {
    let page = Launch::from_disk().before_load("probe.keepsMotion = true;").open();
    for (width, height) in [(360, 640), (844, 390), (900, 600), (1280, 960)] {
        page.emulate_screen(width, height, false);
        // Otherwise the last window's motion would not start again.
        Scene::named("empty").enter(&page, 3);
        let overflows = page.run(&format!(
            "{} enter();
             const [motions, root] = [document.getAnimations(), document.documentElement];
             if (!motions.length) throw Error('nothing moves');
             return Array.from({{ length: 40 }}, (_, frame) => frame * 50).filter((millis) => {{
                 for (const motion of motions) motion.currentTime = millis;
                 return root.scrollWidth > root.clientWidth;
             }});",
            Scene::named("record").script(3)
        ));
        assert_eq!(overflows, serde_json::json!([]), "at {width}×{height}");
    }
}
