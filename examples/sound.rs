//! A synthesised instrument over a sequenced song, with layers, tempo and bus volumes. There are no sound files.
//!
//! Strike the bars with the keys on them, the mouse or your fingers. Click a layer to fade it out or in.

use misket::prelude::*;

/// A bar's key, which also names its action, and its MIDI note. A pentatonic scale has no wrong notes.
const BARS: [(&str, f32); 8] =
    [("A", 69.0), ("S", 72.0), ("D", 74.0), ("F", 76.0), ("G", 79.0), ("H", 81.0), ("J", 84.0), ("K", 86.0)];
/// Sixteen steps each, two to the beat: `.` rests, `-` holds, and `+` makes a chord.
const LAYERS: [(&str, &str); 3] = [
    ("Drum", "x . x . x . x . x . x . x . x x"),
    ("Bass", "A2 - . A2 . . E2 . F2 - . F2 G2 . G2 ."),
    ("Chords", ". A3+C4+E4 - . . A3+C4+E4 . . . A3+C4+F4 - . . B3+D4+G4 - ."),
];
const TEMPO: f32 = 100.0;

const RAINBOW: [u32; 8] = [0xff5c7c, 0xff8a4c, 0xffc247, 0x9bdc5a, 0x3ed6a4, 0x3cc4f0, 0x6f93ff, 0xb47cff];
const NIGHT: Color = Color::hex(0x15102b);
const PALE: Color = Color::hex(0xb8b0d8);

struct Dial {
    name: &'static str,
    value: f32,
    range: [f32; 2],
}

struct Studio {
    chime: SoundHandle,
    /// Seconds since each bar was struck.
    struck: [f32; 8],
    playing: [bool; 3],
    dials: [Dial; 3],
    /// The mixer can't be asked where it is, or a replay would depend on the device. So the lights count for themselves.
    step: f32,
}

fn song() -> misket::Result<Song> {
    let drum = Sound::new([
        Tone::sine(150.0).glide(45.0).lasting(0.2).gain(0.5),
        Tone::noise().high_pass(5000.0).lasting(0.04).gain(0.08),
    ]);
    let bass = Sound::new([Tone::saw(440.0).low_pass(2600.0).sweep(900.0).lasting(0.5).gain(0.25)]);
    let chords = Sound::new([Tone::triangle(440.0).attack(0.02).vibrato(5.0, 0.08).lasting(0.6).gain(0.1)]);
    let mut layers = [drum, bass, chords].into_iter().zip(LAYERS);
    layers.try_fold(Song::new(TEMPO), |song, (sound, (_, pattern))| song.layer(&sound, 2.0, pattern))
}

impl Game for Studio {
    fn new(ctx: &mut Context) -> Self {
        for (action, _) in BARS {
            ctx.input.bind(action, char::from(action.as_bytes()[0].to_ascii_lowercase()));
        }
        // A struck bar: its note, an overtone that dies sooner, and the knock of the mallet.
        let chime = ctx.audio.add(Sound::new([
            Tone::sine(440.0).lasting(1.4).gain(0.3),
            Tone::sine(1760.0).lasting(0.35).gain(0.08),
            Tone::noise().band_pass(1800.0).lasting(0.02).gain(0.2),
        ]));
        ctx.audio.set_reverb(Reverb::ROOM);
        ctx.audio.play_music(&song().expect("the patterns are well formed"));
        let dials = [("Tempo", TEMPO, [60.0, 200.0]), ("Music", 100.0, [0.0, 100.0]), ("Bars", 100.0, [0.0, 100.0])];
        let dials = dials.map(|(name, value, range)| Dial { name, value, range });
        Self { chime, struck: [9.0; 8], playing: [true; 3], dials, step: 0.0 }
    }

    fn update(&mut self, ctx: &mut Context) {
        for ((action, midi), struck) in BARS.into_iter().zip(&mut self.struck) {
            *struck += TICK;
            if ctx.input.pressed(action) {
                ctx.audio.play_with(self.chime, Playback { pitch: note(midi) / 440.0, ..Playback::default() });
                *struck = 0.0;
            }
        }
        for (layer, is_playing) in self.playing.iter_mut().enumerate() {
            if ctx.ui.clicked(("layer", layer)) {
                *is_playing = !*is_playing;
                ctx.audio.set_layer(layer, f32::from(*is_playing));
            }
        }
        for Dial { name, value, range } in &mut self.dials {
            let turn = f32::from(ctx.ui.clicked((*name, 1))) - f32::from(ctx.ui.clicked((*name, 0)));
            *value = (*value + 20.0 * turn).clamp(range[0], range[1]);
        }
        let [tempo, music, bars] = self.dials.each_ref().map(|dial| dial.value);
        if ctx.ui.any_clicked() {
            ctx.audio.set_tempo(tempo);
            ctx.audio.set_volume(Bus::Music, music / 100.0);
            ctx.audio.set_volume(Bus::Effects, bars / 100.0);
        }
        self.step = (self.step + 2.0 * tempo / 60.0 * TICK) % 16.0;
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        canvas.fill(Shape::rect(canvas.rect()), Paint::radial(Color::hex(0x392a6e), NIGHT, vec2(0.5, 0.2), 0.7));
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        let (size, is_wide) = (ctx.size(), ctx.size().x >= 600.0);
        let height = (size.y * 0.85 - if is_wide { 185.0 } else { 320.0 }).clamp(80.0, 320.0);
        ui.scroll("studio").grow().center().padding(14.0, 12.0).children(|ui| {
            ui.column().width_up_to(760.0).gap(size.y * 0.035).font(14.0, Weight::SemiBold).children(|ui| {
                ui.row()
                    .height(height)
                    .gap(size.x.min(900.0) * 0.016)
                    .children(|ui| (0..8).for_each(|bar| self.bar(ui, bar, height)));
                (if is_wide { ui.row() } else { ui.column() }).gap(12.0).children(|ui| {
                    ui.column().grow().gap(6.0).children(|ui| (0..3).for_each(|layer| self.layer(ui, layer)));
                    let side = ui.column().width(if is_wide { 0.3 } else { 1.0 } * size.x.min(800.0));
                    side.gap(6.0).children(|ui| self.dials.iter().for_each(|dial| stepper(ui, dial)));
                });
                ui.text("Type or tap the letters  •  Click a layer to mute it").font(13.0, Weight::Regular).color(PALE);
            });
        });
    }

    fn state(&self, _: &Context) -> Value {
        json!({ "layers": self.playing, "dials": self.dials.each_ref().map(|dial| dial.value) })
    }
}

impl Studio {
    fn bar(&self, ui: &mut Ui, index: usize, height: f32) {
        let (action, color, ring) =
            (BARS[index].0, Color::hex(RAINBOW[index]), 1.0 - Ease::Out.at(self.struck[index] / 1.4));
        let paint = Paint::vertical(color.mix(Color::WHITE, 0.2 + 0.5 * ring), color.mix(NIGHT, 0.18 * (1.0 - ring)));
        let bar = ui.column().holds(action).label(action).grow().height(height * (1.0 - 0.055 * index as f32));
        let bar = bar.across(Place::Center).along(Place::Spread).padding(0.0, height * 0.06).radius(16.0).fill(paint);
        bar.shadow(14.0 + 26.0 * ring, 6.0, color.alpha(0.15 + 0.7 * ring)).zoom(1.0 + 0.08 * ring).children(|ui| {
            let peg = |ui: &mut Ui| _ = ui.column().size(9.0, 9.0).radius(5.0).fill(NIGHT.alpha(0.4));
            peg(ui);
            ui.text(action).role(Role::Group).font(20.0, Weight::ExtraBold).color(NIGHT.alpha(0.8));
            peg(ui);
        });
    }

    fn layer(&self, ui: &mut Ui, index: usize) {
        let ((name, pattern), is_playing) = (LAYERS[index], self.playing[index]);
        let color = Color::hex(RAINBOW[2 * index]);
        let row = ui.row().clickable(("layer", index)).label(name).checked(is_playing).opacity(if is_playing {
            1.0
        } else {
            0.4
        });
        row.height(44.0).padding(14.0, 0.0).gap(4.0).radius(14.0).fill(Color::WHITE.alpha(0.06)).children(|ui| {
            ui.text(name).role(Role::Group).width(60.0).rigid().align(Align::Left);
            for (step, sign) in pattern.split(' ').enumerate() {
                let light = match sign {
                    "." => Color::WHITE.alpha(0.08),
                    "-" => color.alpha(0.4),
                    _ => color,
                };
                let glow = (1.0 - (self.step - step as f32).rem_euclid(16.0) / 2.0).max(0.0) * f32::from(is_playing);
                ui.column().grow().height(18.0 + 8.0 * glow).radius(5.0).fill(light.mix(Color::WHITE, 0.6 * glow));
            }
        });
    }
}

fn stepper(ui: &mut Ui, Dial { name, value, .. }: &Dial) {
    ui.row().height(44.0).padding(5.0, 0.0).radius(14.0).fill(Color::WHITE.alpha(0.06)).children(|ui| {
        let button = |ui: &mut Ui, side: usize| {
            let button =
                ui.button((*name, side), ["−", "+"][side]).label(format_args!("{name} {}", ["down", "up"][side]));
            button.size(40.0, 34.0).min_height(34.0).padding(0.0, 0.0).radius(10.0);
        };
        button(ui, 0);
        ui.text(format_args!("{name}  {value}")).grow().tabular().highlight(name, PALE);
        button(ui, 1);
    });
}

fn main() -> misket::Result {
    misket::run::<Studio>("Sound")
}
