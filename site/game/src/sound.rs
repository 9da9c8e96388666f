//! Which tune each piece of news gets.

use common::Millis;
use common::sound::{Speaker, Tune};
use engine::app::{News, Note, View};

/// Plays the news, and puts the speaker to sleep when it is muted or has long been silent.
pub fn play(speaker: &mut Speaker, view: &View, news: &[News], now: Millis) {
    if !view.settings.muted {
        speaker.play(news.iter().filter_map(|news| tune(news, view)), now);
    }
    speaker.rest(view.settings.muted, now);
}

fn tune(news: &News, view: &View) -> Option<Tune> {
    match *news {
        News::Moved(mark, _) => Some(Tune::Mark(mark)),
        News::Taken(_) => Some(Tune::Buzz),
        News::Ended => Some(ending(view)),
        _ => None,
    }
}

fn ending(view: &View) -> Tune {
    if matches!(view.note, Some(Note::Climbed | Note::AtTheTop | Note::SetFinished)) {
        return Tune::Fanfare;
    }
    match view.mark {
        Some(winner) if view.round.players.is_human(winner) => Tune::Win,
        Some(_) => Tune::Loss,
        None => Tune::Draw,
    }
}
