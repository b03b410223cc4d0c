//! The dialogs that may open over any page.

use misket::{SaveNotice, prelude::*};

use crate::{
    Board, Explain, Phrase, Puzzle, code,
    kit::{Go, Kit},
    look::{Button, Heading, Icon, Look, Sheet},
    picture::has_clock,
    progress::Source,
    words::*,
};

const LANGUAGES: [(Language, &str); 2] = [(Language::Turkish, "Türkçe"), (Language::English, "English")];

pub enum Dialog {
    Settings,
    /// The choice of a difficulty.
    Endless,
    /// A board's code, to copy.
    Share {
        code: String,
        field: TextField,
    },
    /// A code to paste, and what was wrong with the last one.
    Entry {
        field: TextField,
        trouble: Option<String>,
    },
    Notice(SaveNotice),
}

/// Goes to a code's board, or says why it has none.
pub fn open_code<B: Board>(ctx: &Context, code: &str) -> Go<B> {
    match code::read(code) {
        Ok(board) => Go::Solve(board),
        Err(why) => Go::Open(Dialog::entry(code, Some(why.explain(ctx.settings().language)))),
    }
}

impl Dialog {
    pub fn share(board: &impl Board) -> Self {
        let code = board.to_string();
        Self::Share { field: TextField::new(&code, code::MAX_CODE), code }
    }

    /// The field holds one letter too many, so that an oversized code is refused and not cut short.
    pub fn entry(code: &str, trouble: Option<String>) -> Self {
        let start = &code[..code.ceil_char_boundary(code::MAX_CODE + 1)];
        Self::Entry { field: TextField::new(start, code::MAX_CODE + 1), trouble }
    }

    /// As `state` prints it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::Endless => "endless",
            Self::Share { .. } => "share",
            Self::Entry { .. } => "code",
            Self::Notice(_) => "notice",
        }
    }

    pub fn update<P: Puzzle>(&mut self, kit: &mut Kit<P>, ctx: &mut Context) -> Option<Go<P::Board>> {
        if ctx.ui.dismissed(self.name()) || ctx.ui.clicked("close") {
            return Some(Go::Close);
        }
        match self {
            Self::Settings => change_settings(kit, ctx),
            Self::Endless => {
                let chosen = (0..DIFFICULTIES.len()).find(|&index| ctx.ui.clicked(("difficulty", index)));
                return chosen.map(|difficulty| Go::Start(Source::Endless(difficulty)));
            }
            Self::Share { code, field } => {
                let is_done = ctx.ui.edit("code", field);
                if field.text() != code {
                    *field = TextField::new(code, code::MAX_CODE);
                }
                return is_done.then_some(Go::Close);
            }
            Self::Entry { field, .. } => {
                if ctx.ui.edit("code", field) || ctx.ui.clicked("open") {
                    let go = open_code(ctx, field.text());
                    if matches!(go, Go::Open(_)) {
                        ctx.audio.play(kit.chimes.trouble);
                    }
                    return Some(go);
                }
            }
            Self::Notice(_) => {}
        }
        None
    }

    pub fn ui<P: Puzzle>(&self, kit: &Kit<P>, ctx: &Context, ui: &mut Ui) {
        let (look, theme) = (Look::new(P::THEME, ctx), P::THEME);
        let title = match self {
            Self::Settings => SETTINGS,
            Self::Endless => ENDLESS,
            Self::Share { .. } => SHARE,
            Self::Entry { .. } => CODE,
            Self::Notice(_) => SAVES,
        };
        let heading = Heading { id: self.name(), title: title.of(ctx), hue: theme.plain, party: None };
        look.dialog(ui, heading, |ui, sheet| {
            let close = |ui: &mut Ui, words: Phrase, hue| {
                sheet.button(ui, "close", Button::new(words.of(ctx), hue), 0.62, 48.0);
            };
            match self {
                Self::Settings => settings(kit, sheet, ui),
                Self::Endless => {
                    sheet.note(ui, ENDLESS_NOTE.of(ctx));
                    for (index, hue) in [theme.go, theme.gold, theme.alarm].into_iter().enumerate() {
                        let solved = format_args!("{}: {}", SOLVED.of(ctx), kit.progress.record.endless[index]);
                        let button = Button::new(DIFFICULTIES[index].of(ctx), hue).detail(&solved);
                        sheet.button(ui, ("difficulty", index), button, 1.0, 66.0);
                    }
                    return close(ui, CLOSE, theme.plain);
                }
                Self::Share { field, .. } => {
                    sheet.note(ui, SHARE_NOTE.of(ctx));
                    code_field(sheet, ui, field);
                    sheet.note(ui, if ctx.input.uses_touch() { COPY_BY_TOUCH } else { COPY_BY_KEYS }.of(ctx));
                }
                Self::Entry { field, trouble } => {
                    sheet.note(ui, ENTRY_NOTE.of(ctx));
                    code_field(sheet, ui, field);
                    if let Some(trouble) = trouble {
                        sheet.note(ui, trouble).role(Role::Status).color(theme.alarm.lip);
                    }
                    sheet.button(ui, "open", Button::new(OPEN.of(ctx), theme.go).icon(Icon::Play), 1.0, 58.0);
                    return close(ui, CLOSE, theme.plain);
                }
                Self::Notice(notice) => {
                    let (words, name) = match notice {
                        SaveNotice::Damaged(name) => (DAMAGED, name.as_str()),
                        SaveNotice::Newer(name) => (NEWER, name.as_str()),
                        _ => (NOT_KEPT, ""),
                    };
                    sheet.note(ui, format_args!("{} {name}", words.of(ctx))).role(Role::Status);
                }
            }
            close(ui, OK, theme.go);
        });
    }
}

fn code_field(Sheet { look, unit, width }: Sheet, ui: &mut Ui, field: &TextField) {
    let field = ui.field("code", field, BOARD_CODE.of(look.ctx), PASTE_HERE.of(look.ctx));
    let field = field.autofocus().size(width, 50.0 * unit).font(16.0 * unit, Weight::SemiBold);
    // The placeholder is a faded copy of this, and has to stay readable.
    field.color(look.theme.ink.mix(Color::BLACK, 0.65)).fill(Color::WHITE).border(2.0, look.theme.shade);
}

fn change_settings<P: Puzzle>(kit: &mut Kit<P>, ctx: &mut Context) {
    let now = ctx.settings();
    if ctx.ui.clicked("sound") {
        ctx.change_settings(|settings| settings.muted = !now.muted);
    } else if ctx.ui.clicked("calm") {
        ctx.change_settings(|settings| settings.reduced_motion = !now.reduced_motion);
    } else if ctx.ui.clicked("clock") {
        let no_clock = !kit.progress.record.no_clock;
        kit.save(ctx, |progress| progress.record.no_clock = no_clock);
    } else if let Some(&(language, _)) = LANGUAGES.iter().find(|(_, name)| ctx.ui.clicked(*name)) {
        ctx.change_settings(|settings| settings.language = language);
    }
}

fn settings<P: Puzzle>(kit: &Kit<P>, sheet: Sheet, ui: &mut Ui) {
    let Sheet { look, unit, .. } = sheet;
    let (ctx, now) = (look.ctx, look.ctx.settings());
    ui.column().gap(8.0 * unit).children(|ui| {
        sheet.switch(ui, "sound", SOUND.of(ctx), !now.muted);
        sheet.switch(ui, "calm", CALM.of(ctx), now.reduced_motion);
        if has_clock::<P>() {
            sheet.switch(ui, "clock", CLOCK.of(ctx), !kit.progress.record.no_clock);
        }
        sheet.well(ui).padding(6.0 * unit, 6.0 * unit).children(|ui| {
            for (language, name) in LANGUAGES {
                let is_chosen = language == now.language;
                let (fill, ink) =
                    if is_chosen { (look.theme.ink, Color::WHITE) } else { (look.theme.paper, look.theme.ink) };
                let choice =
                    ui.text(name).clickable(name).checked(is_chosen).grow().height(40.0 * unit).radius(13.0 * unit);
                choice.font(14.0 * unit, Weight::ExtraBold).align(Align::Center).color(ink).fill(fill);
            }
        });
    });
}
