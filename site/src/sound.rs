//! The game's sounds, synthesised with Web Audio.

use engine::Mark;
use engine::app::{Millis, News, Note, View};
use web_sys::{AudioContext, AudioContextState, OscillatorType};

/// Longer than any tune, and than the wait for a reply.
const STAYS_AWAKE: Millis = 3_000;
const VOLUME: f32 = 0.2;
/// Each note swells and dies away, since a wave that starts or stops at once is heard as a click.
const ATTACK_SECONDS: f64 = 0.005;

/// Notes of one length, played one after another.
struct Tune {
    hertz: &'static [f32],
    millis: u8,
}

const BUZZ: f32 = 100.0;

fn tune(news: &News, view: &View) -> &'static Tune {
    match (news, view.mark) {
        (News::Moved(Mark::X, _), _) => &Tune { hertz: &[600.0], millis: 60 },
        (News::Moved(Mark::O, _), _) => &Tune { hertz: &[400.0], millis: 60 },
        (News::Taken(_), _) => &Tune { hertz: &[BUZZ], millis: 30 },
        // The win's notes, and on up to G6.
        (News::Ended, _)
            if matches!(view.note, Some(Note::Climbed | Note::AtTheTop | Note::SetFinished)) =>
        {
            &Tune { hertz: &[523.25, 659.26, 783.99, 1046.5, 1318.5, 1568.0], millis: 120 }
        }
        // C5, E5, G5; then G4, E4, C4; then A4.
        (News::Ended, Some(mark)) if view.round.players.is_human(mark) => {
            &Tune { hertz: &[523.25, 659.26, 783.99], millis: 120 }
        }
        (News::Ended, Some(_)) => &Tune { hertz: &[392.0, 329.63, 261.63], millis: 120 },
        (News::Ended, None) => &Tune { hertz: &[440.0], millis: 200 },
        _ => &Tune { hertz: &[], millis: 0 },
    }
}

/// Silent until it is first woken, and for good in a browser without Web Audio.
pub struct Speaker {
    context: Option<AudioContext>,
    /// When it is to be suspended, since a running context keeps the device's audio awake.
    pub sleeps_at: Millis,
}

impl Speaker {
    pub const ASLEEP: Self = Self { context: None, sleeps_at: Millis::MAX };

    /// Browsers let sound start only during a gesture, and may stop it at any time.
    pub fn wake(&mut self, now: Millis) {
        match self.context.as_ref().map(|context| (context, context.state())) {
            Some((_, AudioContextState::Running)) => {}
            None | Some((_, AudioContextState::Closed)) => self.context = open(),
            Some((context, _)) => drop(context.resume()),
        }
        self.sleeps_at = now + STAYS_AWAKE;
    }

    /// Plays the news, and goes to sleep when it is muted or has long been silent.
    pub fn play(&mut self, view: &View, news: &[News], now: Millis) {
        let is_muted = view.settings.muted;
        if !is_muted
            && self.context.is_some()
            && news.iter().any(|news| tune(news, view).millis > 0)
        {
            self.wake(now);
        }
        if now >= self.sleeps_at || (is_muted && self.sleeps_at != Millis::MAX) {
            self.sleeps_at = Millis::MAX;
            drop(self.context.as_ref().map(AudioContext::suspend));
        }
        let (Some(context), false) = (&self.context, is_muted) else { return };
        let mut start = context.current_time();
        for news in news {
            let tune = tune(news, view);
            for &hertz in tune.hertz {
                let end = start + f64::from(tune.millis) / 1_000.0;
                // A note that fails is only missed.
                note(context, hertz, start, end);
                start = end;
            }
        }
    }
}

/// A context's first oscillator builds its wave tables, which would otherwise delay the first mark.
fn open() -> Option<AudioContext> {
    let context = AudioContext::new().ok()?;
    let _ = context.create_oscillator();
    Some(context)
}

fn note(context: &AudioContext, hertz: f32, start: f64, end: f64) -> Option<()> {
    let (oscillator, envelope) = (context.create_oscillator().ok()?, context.create_gain().ok()?);
    if hertz == BUZZ {
        oscillator.set_type(OscillatorType::Sawtooth);
    }
    oscillator.frequency().set_value(hertz);
    let gain = envelope.gain();
    gain.set_value(0.0);
    let ramp = |level: f32, time: f64| drop(gain.linear_ramp_to_value_at_time(level, time));
    ramp(0.0, start);
    ramp(VOLUME, start + ATTACK_SECONDS);
    ramp(0.0, end);
    let _ = oscillator.connect_with_audio_node(&envelope);
    let _ = envelope.connect_with_audio_node(&context.destination());
    let _ = oscillator.start_with_when(start);
    oscillator.stop_with_when(end).ok()
}
