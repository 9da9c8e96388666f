//! The game's sounds, synthesised with Web Audio.

use engine::Mark;
use engine::app::News;
use engine::app::screen::{Screen, Status};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

const VOLUME: f32 = 0.2;
/// Each note swells and dies away, since a wave that starts or stops at once is heard as a click.
const ATTACK_SECONDS: f64 = 0.005;

/// Notes of one length, played one after another.
struct Tune {
    hertz: &'static [f32],
    seconds: f64,
    buzzes: bool,
}

fn tune(news: &News, screen: Screen<'_>) -> Option<Tune> {
    let (hertz, seconds): (&[f32], f64) = match (news, screen.status()) {
        (News::Moved(Mark::X, _), _) => (&[600.0], 0.06),
        (News::Moved(Mark::O, _), _) => (&[400.0], 0.06),
        (News::Taken(_), _) => (&[100.0], 0.03),
        // C5, E5, G5; then G4, E4, C4; then A4.
        (News::Ended, Status::Won(mark) | Status::WonOnTime(mark) | Status::Solved(mark))
            if screen.round().is_human(mark) =>
        {
            (&[523.25, 659.26, 783.99], 0.12)
        }
        (News::Ended, Status::Won(_) | Status::WonOnTime(_)) => (&[392.0, 329.63, 261.63], 0.12),
        (News::Ended, _) => (&[440.0], 0.2),
        _ => return None,
    };
    Some(Tune { hertz, seconds, buzzes: matches!(news, News::Taken(_)) })
}

/// Silent until it is woken, and for good in a browser without Web Audio.
#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    /// Browsers let sound start only during a gesture, and may stop it at any time.
    pub fn wake(&mut self) {
        match self.0.as_ref().map(|context| (context, context.state())) {
            Some((_, AudioContextState::Running)) => {}
            None | Some((_, AudioContextState::Closed)) => self.0 = open().ok(),
            Some((context, _)) => drop(context.resume()),
        }
    }

    /// Plays the news.
    pub fn play(&self, screen: Screen<'_>) {
        let (Some(context), false) = (&self.0, screen.settings().muted) else { return };
        let mut start = context.current_time();
        for news in screen.news() {
            let Some(tune) = tune(news, screen) else { continue };
            for &hertz in tune.hertz {
                // A note that fails is only missed.
                let _ = note(context, &tune, hertz, start);
                start += tune.seconds;
            }
        }
    }
}

/// A context's first oscillator builds its wave tables, which would otherwise delay the first mark.
fn open() -> Result<AudioContext, JsValue> {
    let context = AudioContext::new()?;
    context.create_oscillator()?;
    Ok(context)
}

fn note(context: &AudioContext, tune: &Tune, hertz: f32, start: f64) -> Result<(), JsValue> {
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    if tune.buzzes {
        oscillator.set_type(OscillatorType::Sawtooth);
    }
    oscillator.frequency().set_value(hertz);
    let (gain, end) = (envelope.gain(), start + tune.seconds);
    gain.set_value(0.0);
    for (level, time) in [(0.0, start), (VOLUME, start + ATTACK_SECONDS), (0.0, end)] {
        gain.linear_ramp_to_value_at_time(level, time)?;
    }
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
