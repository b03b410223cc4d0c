//! Words that come and go: news of the game, and captions for its sounds.

use misket::prelude::*;

use super::{look::*, words};
use crate::{player::Player, run::Run};

/// How long each stays, in seconds.
const NEWS_SECONDS: f32 = 7.0;
const CAPTION_SECONDS: f32 = 2.0;
/// How many captions are shown, and how many different ones there is room to keep.
const MOST_CAPTIONS: usize = 3;
const KINDS_OF_CAPTION: usize = 16;
/// His ticking gets a caption within so many metres.
const TICKING_WITHIN: f32 = 7.0;

struct Caption {
    text: &'static str,
    from: Vec3,
    seconds_left: f32,
}

pub struct Messages {
    news: Option<(&'static str, f32)>,
    captions: Vec<Caption>,
}

impl Default for Messages {
    fn default() -> Self {
        Self { news: None, captions: Vec::with_capacity(KINDS_OF_CAPTION) }
    }
}

impl Messages {
    /// Drops all that is showing, and tells this instead.
    pub fn begin_with(&mut self, news: &'static str) {
        self.captions.clear();
        self.tell(news);
    }

    pub fn tell(&mut self, news: &'static str) {
        self.news = Some((news, NEWS_SECONDS));
    }

    /// Ages what is showing, and adds captions for this tick's sounds.
    pub fn update(&mut self, run: &Run, language: Language) {
        self.news = self.news.map(|(text, left)| (text, left - TICK)).filter(|&(_, left)| left > 0.0);
        self.captions.retain_mut(|caption| {
            caption.seconds_left -= TICK;
            caption.seconds_left > 0.0
        });
        let sounds = run.happenings.iter().filter_map(|sound| Some((words::caption(sound.what, language)?, sound.at)));
        let ticking = ((words::ticking(language), TICKING_WITHIN), run.neighbor.feet());
        for ((text, within), from) in sounds.chain([ticking]) {
            if from.distance(run.player.feet) < within {
                let caption = Caption { text, from, seconds_left: CAPTION_SECONDS };
                match self.captions.iter_mut().find(|shown| shown.text == text) {
                    Some(shown) => *shown = caption,
                    None => self.captions.push(caption),
                }
            }
        }
    }

    pub fn show_news(&self, ui: &mut Ui) {
        if let Some((text, left)) = self.news {
            subtitle(ui, text, left.min(1.0));
        }
    }

    pub fn show_captions(&self, player: &Player, ui: &mut Ui) {
        for caption in self.captions.iter().rev().take(MOST_CAPTIONS) {
            let way = player.bearing(caption.from);
            let arrow = match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
                (true, true, _) => '→',
                (true, false, _) => '←',
                (false, _, true) => '↑',
                (false, _, false) => '↓',
            };
            let line = ui.text(format_args!("{arrow} {}", caption.text)).font(14.0, Weight::SemiBold);
            panel(line).padding(10.0, 3.0).opacity((caption.seconds_left * 3.0).min(1.0));
        }
    }
}

/// A line of the story.
pub fn subtitle(ui: &mut Ui, text: &str, opacity: f32) {
    ui.row().width_up_to(560.0).along(Place::Center).children(|ui| {
        panel(ui.text(text))
            .role(Role::Status)
            .font(15.0, Weight::SemiBold)
            .align(Align::Center)
            .opacity(opacity)
            .appear(text, 0.0);
    });
}
