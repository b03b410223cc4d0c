//! What the game does for a teacher: it takes in their questions, and keeps the results of their class.

mod excel;
mod log;
mod set;
mod strings;
mod tally;

use misket::prelude::*;

use crate::{look::*, modes::Mode, profile::Profile, sheet};
pub use log::{Extent, Log};
pub use set::{Places, Set};
pub use strings::words;
pub use tally::Tally;

/// An empty table with a few questions to go by. Its cells are formatted as text.
pub const TEMPLATE: &[u8] = include_bytes!("../../template/sorular.xlsx");
/// How many of a file's problems are on show at once.
const SHOWN_PROBLEMS: usize = 3;

/// What came of the teacher's last step.
pub enum News {
    Loaded {
        name: String,
        count: usize,
        remarks: Vec<sheet::Problem>,
        is_remembered: bool,
    },
    Refused {
        name: String,
        problems: Vec<sheet::Problem>,
    },
    Unreadable {
        name: String,
    },
    /// A file was dropped during a round.
    NotNow,
    /// A file was handed over, to this path if it is known.
    Exported(misket::Result<Option<String>>),
}

/// Takes up the set that the command line gave, or else the remembered one.
pub fn begin(profile: &mut Profile, ctx: &mut Context) {
    match serde::Deserialize::deserialize(ctx.given()) {
        Ok(Some(set)) if set::is_playable(&set) => {
            let (name, count) = (set.name.clone(), set.questions.len());
            if !set::adopt(profile, ctx, set) {
                profile.news = Some(News::Loaded { name, count, remarks: Vec::new(), is_remembered: false });
            }
        }
        _ => profile.set = set::remembered(ctx),
    }
    profile.listen(ctx);
}

pub fn has_file(ctx: &Context) -> bool {
    !ctx.input.dropped().is_empty() || !ctx.input.bad_drops().is_empty()
}

/// Reads the file that has just arrived, and says whether its questions are now the set in use.
pub fn take_file(profile: &mut Profile, ctx: &mut Context) -> bool {
    let Some(file) = ctx.input.dropped().last() else {
        profile.news = ctx.input.bad_drops().last().map(|name| News::Unreadable { name: sheet::tidy(name) });
        return false;
    };
    let name = sheet::tidy(&file.name);
    profile.news = Some(match sheet::read(&file.bytes) {
        Ok(sheet::Reading { questions, remarks }) => {
            let count = questions.len();
            let is_remembered = set::adopt(profile, ctx, Set::new(&name, questions));
            News::Loaded { name, count, remarks, is_remembered }
        }
        Err(problems) => News::Refused { name, problems },
    });
    matches!(profile.news, Some(News::Loaded { .. }))
}

/// Goes back to the game's own questions. The set's leaderboard stays, for when it is loaded again.
pub fn put_set_away(profile: &mut Profile, ctx: &mut Context) {
    set::forget(ctx);
    (profile.set, profile.news) = (None, None);
    if profile.mode == Mode::Set {
        profile.mode = Mode::Classic;
    }
}

/// The news, if there is any, until it is closed.
pub fn banner(profile: &Profile, ctx: &Context, ui: &mut Ui) {
    let Some(news) = &profile.news else { return };
    let (text, language) = (words(ctx), ctx.settings().language);
    let (is_good, headline, note, problems): (_, _, _, &[_]) = match news {
        News::Loaded { name, count, remarks, is_remembered } => {
            (true, (text.loaded)(name, *count), (!is_remembered).then_some(text.not_remembered), remarks)
        }
        News::Refused { name, problems } => (false, (text.refused)(name), None, problems),
        News::Unreadable { name } => (false, (text.refused)(name), Some(text.unreadable), &[]),
        News::NotNow => (false, text.not_now.into(), None, &[]),
        News::Exported(Ok(Some(path))) => (true, text.saved.into(), Some(path.as_str()), &[]),
        News::Exported(Ok(None)) => (true, text.downloaded.into(), None, &[]),
        News::Exported(Err(error)) => (false, format!("{} {error}", text.not_saved), None, &[]),
    };
    let (sign, color) = if is_good && problems.is_empty() { ("✓", GREEN) } else { ("⚠", ORANGE) };
    let banner = ui.column().gap(4.0).padding(14.0, 8.0).radius(16.0).align(Align::Left);
    banner.fill(color.alpha(0.12)).border(1.0, color.alpha(0.45)).children(|ui| {
        ui.row().gap(10.0).children(|ui| {
            ui.text(sign).role(Role::Group).font(17.0, Weight::ExtraBold).color(color).rigid();
            ui.text(headline).role(Role::Status).font(14.0, Weight::SemiBold).grow();
            icon_button(ui, "news", "×", text.close_news, 32.0).font(20.0, Weight::Regular).rigid();
        });
        for line in note.map(String::from).into_iter().chain(sheet::explain(problems, SHOWN_PROBLEMS, language)) {
            ui.text(line).font(13.5, Weight::Regular).line_height(1.4).padding(0.0, 2.0);
        }
    });
}
