//! A packing list: flex layout, buttons, a switch, a text field, a scrolling list, a modal and transitions.
//!
//! Click or tap, or use Tab, the arrows, Enter and Esc. `ui` describes the screen from the state, and `update` asks
//! what was done to it by the same names.

use misket::prelude::*;

const MINT: Color = Color::hex(0x5cf2c0);
const SKY: Color = Color::hex(0x4cc3ff);
const ROSE: Color = Color::hex(0xff7a90);
const PALE: Color = Color::hex(0xa5c8cf);
const DEEP: Color = Color::hex(0x06212b);

const THINGS: [&str; 10] = [
    "🍕  Pizza",
    "⚽  Football",
    "🎈  Balloons",
    "📖  A good book",
    "🎲  Dice",
    "🧩  Jigsaw",
    "🔑  Keys",
    "💡  Lantern",
    "🎯  Darts",
    "🐶  The dog",
];

struct Thing {
    /// Names its row, which then keeps its transitions when others come and go.
    id: usize,
    name: String,
    is_packed: bool,
}

struct List {
    things: Vec<Thing>,
    next_id: usize,
    entry: TextField,
    hides_packed: bool,
    is_asking: bool,
    /// Follows the share that is packed.
    progress: f32,
}

impl Game for List {
    fn new(_: &mut Context) -> Self {
        let things = (0..).zip(THINGS).map(|(id, name)| Thing { id, name: name.into(), is_packed: id == 1 }).collect();
        let entry = TextField::new("", 24);
        Self { things, next_id: THINGS.len(), entry, hides_packed: false, is_asking: false, progress: 0.0 }
    }

    fn update(&mut self, ctx: &mut Context) {
        let submitted = ctx.ui.edit("entry", &mut self.entry) || ctx.ui.clicked("add");
        if submitted && !self.entry.text().trim().is_empty() {
            self.things.insert(0, Thing { id: self.next_id, name: self.entry.text().trim().into(), is_packed: false });
            (self.next_id, self.entry) = (self.next_id + 1, TextField::new("", 24));
        }
        self.things.iter_mut().for_each(|thing| thing.is_packed ^= ctx.ui.clicked(("thing", thing.id)));
        self.hides_packed ^= ctx.ui.clicked("hide");
        if ctx.ui.clicked("remove") {
            self.things.retain(|thing| !thing.is_packed);
        }
        let answered = ctx.ui.clicked("remove") || ctx.ui.clicked("keep") || ctx.ui.dismissed("question");
        self.is_asking = (self.is_asking || ctx.ui.clicked("tidy")) && !answered;

        let share = self.packed() as f32 / self.things.len().max(1) as f32;
        self.progress = self.progress.lerp(share, 0.15);
        if (self.progress - share).abs() < 1e-3 {
            ctx.rest();
        }
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        canvas.fill(Shape::rect(canvas.rect()), Paint::radial(Color::hex(0x12706e), DEEP, vec2(0.1, 0.0), 1.0));
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        let size = ctx.size();
        let room = (size.min_element() * 0.05).clamp(14.0, 32.0);
        let is_wide = size.x >= 600.0 || (size.x >= 480.0 && size.x > size.y);
        // Above the list, the whole summary would leave a low window no room for it.
        let is_brief = !is_wide && size.y < 560.0;
        ui.accent(MINT);
        ui.layer().along(Place::Center).across(Place::Center).padding(room, room).children(|ui| {
            let page = if is_wide { ui.row().gap(1.5 * room) } else { ui.column().gap(room) };
            page.width_up_to(820.0).height((size.y - 2.0 * room).clamp(0.0, 640.0)).across(Place::Spread).children(
                |ui| {
                    let side = if is_wide { ui.column().width(Length::Share(0.4)) } else { ui.column() };
                    side.along(Place::Center).gap(10.0).children(|ui| self.summary(ui, room, is_brief));
                    // A height of 0 that grows takes what is left, however long the list is.
                    let card = if is_wide { ui.column() } else { ui.column().height(0.0) };
                    let card = card.grow().padding(0.0, 14.0).gap(8.0).radius(24.0).fill(DEEP.alpha(0.55));
                    card.border(1.0, Color::WHITE.alpha(0.12))
                        .shadow(40.0, 16.0, Color::BLACK.alpha(0.3))
                        .children(|ui| self.list(ui));
                },
            );
        });
        if self.is_asking {
            ui.modal("question", |dialog| {
                dialog.fill(Color::hex(0x0e3a44)).children(|ui| {
                    ui.text("Remove what is packed?").role(Role::Heading).font(22.0, Weight::ExtraBold);
                    ui.text(format_args!("{} of {} will leave the list.", self.packed(), self.things.len()))
                        .color(PALE);
                    ui.row().gap(10.0).children(|ui| {
                        ui.button("keep", "Keep").grow().autofocus();
                        ui.button("remove", "Remove").grow().fill(ROSE).color(DEEP);
                    });
                });
            });
        }
    }

    fn state(&self, _: &Context) -> Value {
        json!({ "things": self.things.len(), "packed": self.packed(), "asking": self.is_asking })
    }
}

impl List {
    fn packed(&self) -> usize {
        self.things.iter().filter(|thing| thing.is_packed).count()
    }

    fn summary(&self, ui: &mut Ui, room: f32, is_brief: bool) {
        let heading = if is_brief { ui.row().along(Place::Spread) } else { ui.column() };
        heading.gap(10.0).children(|ui| {
            let title = ui.text("Picnic day").role(Role::Heading).font(1.9 * room, Weight::ExtraBold);
            title.spacing(-0.03).line_height(1.1).highlight("day", MINT);
            let count = ui.text(format_args!("{} of {} packed", self.packed(), self.things.len()));
            count.role(Role::Status).color(PALE).tabular();
        });
        ui.row().height(10.0).radius(5.0).fill(Color::WHITE.alpha(0.12)).children(|ui| {
            let bar = ui.column().width(Length::Share(1.0)).filled_to(self.progress).height(10.0).radius(5.0);
            bar.fill(Paint::linear(SKY, MINT, 0.0)).shadow(12.0, 0.0, MINT.alpha(0.35));
        });
        let controls = if is_brief { ui.row().across(Place::Spread) } else { ui.column().above(room - 14.0) };
        controls.gap(10.0).children(|ui| {
            ui.column().grow().children(|ui| ui.switch("hide", "Hide packed", self.hides_packed));
            let is_idle = self.packed() == 0;
            let tidy = ui.button("tidy", "Tidy up…").rigid().padding(12.0, 8.0);
            tidy.disabled(is_idle).opacity(if is_idle { 0.4 } else { 1.0 });
        });
        if !is_brief {
            ui.text("Click or tap, or use Tab and Enter.").font(13.0, Weight::Regular).color(PALE).above(4.0);
        }
    }

    fn list(&self, ui: &mut Ui) {
        ui.row().gap(8.0).padding(14.0, 0.0).children(|ui| {
            ui.field("entry", &self.entry, "New thing", "What else?").grow().autofocus();
            ui.button("add", "Add").rigid().fill(Paint::linear(MINT, SKY, 0.6)).color(DEEP);
        });
        ui.scroll("things").grow().padding(14.0, 4.0).gap(6.0).children(|ui| {
            let shown = self.things.iter().filter(|thing| !(self.hides_packed && thing.is_packed));
            for (place, Thing { id, name, is_packed }) in shown.enumerate() {
                let id = ("thing", *id);
                let row = ui.row().clickable(id).label(name).checked(*is_packed).appear(id, 0.03 * place.min(8) as f32);
                let row = row.height(48.0).padding(14.0, 0.0).gap(12.0).radius(14.0);
                row.fill(if *is_packed { MINT.alpha(0.14) } else { Color::WHITE.alpha(0.06) }).children(|ui| {
                    ui.text(name).role(Role::Group).grow().one_line().color(if *is_packed {
                        MINT
                    } else {
                        Color::WHITE
                    });
                    let tick =
                        ui.text(if *is_packed { "✓" } else { "" }).role(Role::Group).eased((id, 0)).size(24.0, 24.0);
                    let tick = tick.radius(12.0).font(13.0, Weight::ExtraBold).align(Align::Center).color(DEEP);
                    tick.fill(MINT.alpha(f32::from(*is_packed)))
                        .border(2.0, if *is_packed { MINT } else { PALE.alpha(0.4) });
                });
            }
        });
    }
}

fn main() -> misket::Result {
    misket::run::<List>("Picnic day")
}
