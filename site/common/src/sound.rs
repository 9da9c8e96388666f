//! The sounds, synthesised with Web Audio.

use engine::Mark;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use crate::Millis;
use crate::dom::well_formed;

/// Longer than any tune, and than the wait for a reply.
const STAYS_AWAKE: Millis = 3_000;
const VOLUME: f32 = 0.2;
/// Each note swells and dies away, since a wave that starts or stops at once is heard as a click.
const ATTACK_SECONDS: f64 = 0.005;

/// Notes of one length, played one after another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tune {
    /// This mark was placed.
    Mark(Mark),
    /// A taken cell was pressed.
    Buzz,
    /// C5, E5, G5.
    Win,
    /// The same, and on up to G6.
    Fanfare,
    /// G4, E4, C4.
    Loss,
    /// A4.
    Draw,
}

impl Tune {
    fn hertz(self) -> &'static [f32] {
        match self {
            Self::Mark(Mark::X) => &[600.0],
            Self::Mark(Mark::O) => &[400.0],
            Self::Buzz => &[100.0],
            Self::Win => &[523.25, 659.26, 783.99],
            Self::Fanfare => &[523.25, 659.26, 783.99, 1046.5, 1318.5, 1568.0],
            Self::Loss => &[392.0, 329.63, 261.63],
            Self::Draw => &[440.0],
        }
    }

    fn millis_a_note(self) -> u8 {
        match self {
            Self::Mark(_) => 60,
            Self::Buzz => 30,
            Self::Win | Self::Fanfare | Self::Loss => 120,
            Self::Draw => 200,
        }
    }
}

/// Silent until it is first woken, and for good in a browser without Web Audio.
#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
    sleeps_at: Option<Millis>,
}

impl Speaker {
    /// Browsers let sound start only during a gesture, and may stop it at any time.
    pub fn wake(&mut self, now: Millis) {
        match &self.context {
            // This does nothing to one that is running.
            Some(context) if context.state() != AudioContextState::Closed => {
                drop(well_formed(context.resume()));
            }
            _ => self.context = open(),
        }
        self.sleeps_at = Some(now + STAYS_AWAKE);
    }

    /// When it should be put to sleep, if it is awake. A running context keeps the device's audio on.
    pub fn sleeps_at(&self) -> Option<Millis> {
        self.sleeps_at
    }

    /// Stops all sound if it is muted or has long been silent. Chromium will not stop a context that
    /// is still starting, so one that has been muted is stopped again when its time comes.
    pub fn rest(&mut self, is_muted: bool, now: Millis) {
        if let (Some(time), Some(context)) = (self.sleeps_at, &self.context)
            && (is_muted || time <= now)
        {
            drop(well_formed(context.suspend()));
        }
        self.sleeps_at.take_if(|time| *time <= now);
    }

    /// Plays the tunes one after another, if a gesture has ever woken it.
    pub fn play(&mut self, tunes: impl IntoIterator<Item = Tune>, now: Millis) {
        let mut start = 0.0;
        for tune in tunes {
            if self.context.is_some() {
                self.wake(now);
            }
            let Some(context) = &self.context else { return };
            if start == 0.0 {
                start = context.current_time();
            }
            for &hertz in tune.hertz() {
                let end = start + f64::from(tune.millis_a_note()) / 1_000.0;
                note(context, tune, hertz, start, end);
                start = end;
            }
        }
    }
}

/// A context's first oscillator builds its wave tables, which would otherwise delay the first mark.
fn open() -> Option<AudioContext> {
    let context = AudioContext::new().ok()?;
    well_formed(context.create_oscillator());
    Some(context)
}

fn note(context: &AudioContext, tune: Tune, hertz: f32, start: f64, end: f64) {
    let oscillator = well_formed(context.create_oscillator());
    let envelope = well_formed(context.create_gain());
    if matches!(tune, Tune::Buzz) {
        oscillator.set_type(OscillatorType::Sawtooth);
    }
    oscillator.frequency().set_value(hertz);
    let gain = envelope.gain();
    gain.set_value(0.0);
    let ramp = |level: f32, time: f64| {
        well_formed(gain.linear_ramp_to_value_at_time(level, time));
    };
    ramp(0.0, start);
    ramp(VOLUME, start + ATTACK_SECONDS);
    ramp(0.0, end);
    well_formed(oscillator.connect_with_audio_node(&envelope));
    well_formed(envelope.connect_with_audio_node(&context.destination()));
    well_formed(oscillator.start_with_when(start));
    well_formed(oscillator.stop_with_when(end));
}
