//! Named actions over keys and a gamepad, the mouse, several fingers at once, and rebinding.
//!
//! WASD or the left stick steers the comet, and Space or the pad's lowest button sends out a ring. Holding the mouse
//! or a finger pulls it; the wheel or a pinch resizes it. Click an action to give it another key.

use std::collections::VecDeque;

use misket::{input::Binding, math::pow, prelude::*};

const ACTIONS: [(&str, Key, Pad); 5] = [
    ("Left", Key::KeyA, Pad::LeftStickLeft),
    ("Right", Key::KeyD, Pad::LeftStickRight),
    ("Up", Key::KeyW, Pad::LeftStickUp),
    ("Down", Key::KeyS, Pad::LeftStickDown),
    ("Ring", Key::Space, Pad::South),
];
/// In the window's shorter sides a second, at full tilt.
const SPEED: f32 = 0.9;
const TAIL_TICKS: usize = 100;

const GOLD: Color = Color::hex(0xffd166);
const PINK: Color = Color::hex(0xff4f9a);
const NIGHT: Color = Color::hex(0x120c2e);
const PALE: Color = Color::hex(0xb9addf);

struct Comet {
    /// Where it is, and then where it was in each tick before.
    tail: VecDeque<Vec2>,
    velocity: Vec2,
    radius: f32,
    /// Seconds since the last ring.
    ring: f32,
    /// The action that waits for its new key.
    rebinding: Option<&'static str>,
}

impl Game for Comet {
    fn new(ctx: &mut Context) -> Self {
        for (action, key, pad) in ACTIONS {
            ctx.input.bind(action, key).bind(action, pad);
        }
        let (size, swoop) = (ctx.size(), |age: f32| vec2(0.5 - 0.0042 * age, 0.42 + 0.1 * sin(age * 0.06)));
        let tail = (0..TAIL_TICKS).map(|age| size * swoop(age as f32)).collect();
        Self { tail, velocity: Vec2::ZERO, radius: 24.0, ring: 0.0, rebinding: None }
    }

    fn update(&mut self, ctx: &mut Context) {
        if let Some(action) = self.rebinding {
            let pressed = ctx.input.first_pressed().inspect(|&binding| ctx.input.rebind(action, binding));
            self.rebinding.take_if(|_| pressed.is_some() || ctx.ui.dismissed("rebind"));
            return;
        }
        self.rebinding = ACTIONS.into_iter().map(|(action, ..)| action).find(|&action| ctx.ui.clicked(action));

        let (input, position) = (&ctx.input, self.tail[0]);
        let mut steer = input.direction(["Left", "Right", "Up", "Down"]) * vec2(1.0, -1.0);
        if let Some(target) = pointers(ctx).reduce(Vec2::midpoint) {
            steer = ((target - position) / 160.0).clamp_length_max(1.0);
        }
        if let [a, b] = input.touches() {
            let before = (a.position - a.motion).distance(b.position - b.motion);
            self.radius *= a.position.distance(b.position).max(1.0) / before.max(1.0);
        }
        self.radius = (self.radius * pow(1.1, input.wheel())).clamp(10.0, 64.0);
        self.ring = if input.pressed("Ring") { 0.0 } else { self.ring + TICK };

        self.velocity = self.velocity.lerp(steer * SPEED * ctx.size().min_element(), 0.08);
        let next = (position + self.velocity * TICK).min(ctx.size() - self.radius).max(Vec2::splat(self.radius));
        if next.distance(position) > 0.01 {
            self.tail.pop_back();
            self.tail.push_front(next);
        }
    }

    fn draw(&self, ctx: &Context, canvas: &mut Canvas) {
        let (size, head) = (canvas.rect().size(), self.tail[1].lerp(self.tail[0], canvas.blend()));
        canvas.fill(Shape::rect(canvas.rect()), Paint::radial(Color::hex(0x3b1f7a), NIGHT, head / size, 0.7));
        for row in 0..=(size.y / 40.0) as u32 {
            for column in 0..=(size.x / 40.0) as u32 {
                let dot = vec2(column as f32, row as f32) * 40.0 + 20.0;
                let nearness = (1.0 - dot.distance(head) / 300.0).max(0.0);
                canvas.fill(Shape::circle(dot, 1.2 + 1.5 * nearness), PALE.alpha(0.16 + 0.4 * nearness));
            }
        }
        for age in (2..TAIL_TICKS).rev() {
            let faded = age as f32 / TAIL_TICKS as f32;
            let piece = Shape::line(self.tail[age], self.tail[age - 1], 1.8 * self.radius * (1.0 - faded));
            canvas.fill(piece, GOLD.mix(PINK, Ease::Out.at(faded * 1.4)).mix(Color::hex(0x6a35e0), faded * faded));
        }
        let spread = Ease::Out.at(self.ring / 0.9);
        canvas.stroke(Shape::circle(head, self.radius + 110.0 * spread), 8.0 * (1.0 - spread), GOLD.mix(PINK, spread));
        canvas.shadow(Shape::circle(head, self.radius * 1.3), self.radius * 1.3, GOLD.alpha(0.5));
        canvas.fill(Shape::circle(head, self.radius), Paint::radial(Color::WHITE, GOLD, vec2(0.4, 0.35), 0.7));
        for pointer in pointers(ctx) {
            canvas.fill(Shape::line(pointer, head, 1.5), Color::WHITE.alpha(0.3));
            canvas.stroke(Shape::circle(pointer, 30.0), 3.0, Color::WHITE.alpha(0.8));
        }
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        ui.layer().along(Place::End).across(Place::Center).padding(12.0, 16.0).gap(10.0).children(|ui| {
            ui.row().wrap().along(Place::Center).gap(8.0).children(|ui| {
                for (action, ..) in ACTIONS {
                    let (is_held, key) = (ctx.input.held(action), key_of(ctx, action));
                    let button = ui.button(action, format_args!("{action}  {key}")).font(14.0, Weight::SemiBold);
                    let button = button.padding(16.0, 8.0).color(PALE).highlight(&format!("  {key}"), GOLD);
                    button.fill(if is_held { Color::hex(0x6a35e0) } else { NIGHT.alpha(0.75) });
                }
            });
            let help = "Hold or touch to pull  •  Scroll or pinch to resize\nClick an action to rebind it";
            ui.text(help).font(13.0, Weight::Regular).color(PALE).align(Align::Center);
        });
        // With no buttons in it, the dialog leaves every key but Esc to the game.
        if let Some(action) = self.rebinding {
            ui.modal("rebind", |dialog| {
                dialog.width_up_to(340.0).center().gap(6.0).fill(Color::hex(0x261a57)).children(|ui| {
                    ui.text(format_args!("Press a key for {action}"))
                        .font(22.0, Weight::ExtraBold)
                        .highlight(action, GOLD);
                    ui.text("or a gamepad button. Esc cancels.").font(14.0, Weight::Regular).color(PALE);
                });
            });
        }
    }

    fn state(&self, ctx: &Context) -> Value {
        json!({ "position": self.tail[0], "radius": self.radius, "ring": self.ring, "pointers": pointers(ctx).count() })
    }
}

/// Every finger, and the mouse while its button is down.
fn pointers(ctx: &Context) -> impl Iterator<Item = Vec2> {
    let mouse = ctx.input.mouse().filter(|_| ctx.input.held(Mouse::Left));
    ctx.input.touches().iter().map(|touch| touch.position).chain(mouse)
}

fn key_of(ctx: &Context, action: &str) -> String {
    let name = |binding: &Binding| match binding {
        Binding::Key(key) => Some(format!("{key:?}").replace("Key", "").replace("Digit", "")),
        Binding::Mouse(button) => Some(format!("Mouse {button:?}")),
        _ => None,
    };
    ctx.input.bindings[action].iter().find_map(name).unwrap_or_default()
}

fn main() -> misket::Result {
    misket::run::<Comet>("Input")
}
