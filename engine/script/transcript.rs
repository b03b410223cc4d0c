//! A recording, written out as a script to edit.
//!
//! It is replayed as it is written. For each event the lines that might cause it are tried on that session, and one is
//! taken only if it gives the very events that were recorded. What no line gives is spelled out with `event`.

use glam::Vec2;
use serde_json::{Value, json};

use super::{Host, MAX_LINE_BYTES, Order, interpret};
use crate::{
    Error, Result, TICK,
    app::{Replay, Session},
    input::Event,
};

/// A wait is written in seconds, and a longer one would lose ticks to rounding.
const LONGEST_WAIT: u64 = 10 * 60 * 60;

/// Keeps a file that was dropped in some tick under its own name, and gives its path.
pub(crate) type KeepFile<'a> = &'a dyn Fn(u64, &str, &[u8]) -> Result<Option<String>>;

/// The lines that take a session from the replay's start to its end, and then check its state.
pub(crate) fn write(replay: &mut Replay, session: &mut Session, host: &mut dyn Host, keep: KeepFile) -> Result<String> {
    let (recording, mut lines, mut waited) = (replay.recording.clone(), vec!["exact".to_owned()], 0);
    let wait = |ticks: u64| (ticks > 0).then(|| format!("wait {}", (ticks as f32 * TICK * 1e3).round() / 1e3));
    while session.ctx.ticks < replay.end {
        let mut events = recording.step_at(session.ctx.ticks).map_or(&[][..], |step| &step.events);
        if !events.is_empty() || waited == LONGEST_WAIT {
            lines.extend(wait(std::mem::take(&mut waited)));
        }
        waited += u64::from(events.is_empty());
        let mut mouse = session.ctx.input.mouse();
        while let Some(first) = events.first() {
            let (mut line, count) = line_for(events, session, host, keep)?;
            if let Event::MouseMove(at) = *first {
                mouse = Some(at);
            } else if matches!(first, Event::Mouse { down: true, .. }) && !line.starts_with("event ") {
                // The rest of an `event` line is JSON, which has no comments.
                line.extend(mouse.and_then(|at| label_at(at, session)).map(|label| format!("  # {label}")));
            }
            events = &events[count..];
            lines.push(if events.is_empty() { line } else { format!("with {line}") });
        }
        replay.tick(session);
    }
    lines.extend(wait(waited));
    let checks: Vec<_> = match session.state() {
        Value::Object(fields) => fields.iter().map(|(name, value)| format!("expect-state /{name} {value}")).collect(),
        whole => vec![format!("expect-state '' '{whole}'")],
    };
    lines.extend(checks.into_iter().filter(|check| interpret(check, session, host).is_ok()));
    Ok(lines.join("\n") + "\n")
}

/// A line for the first of these events, and how many of them it stands for.
fn line_for(events: &[Event], session: &mut Session, host: &mut dyn Host, keep: KeepFile) -> Result<(String, usize)> {
    for line in guesses(events, session, keep)?.into_iter().filter(|line| !line.contains(['\n', '\r'])) {
        if let Ok(Order::Play(ticks)) = interpret(&line, session, host)
            && let [given] = &ticks[..]
            && !given.is_empty()
            && events.starts_with(given)
        {
            return Ok((line, given.len()));
        }
    }
    let line = format!("event {}", serde_json::to_string(&events[0]).expect("an event is plain data"));
    if "with ".len() + line.len() >= MAX_LINE_BYTES {
        return Err(Error::Invalid(format!("what was pasted in tick {} is too long for a script", session.ctx.ticks)));
    }
    Ok((line, 1))
}

/// The lines that might cause the first of these events. Those that say more come first.
fn guesses(events: &[Event], session: &mut Session, keep: KeepFile) -> Result<Vec<String>> {
    let each = |commands: &[&str], rest: &str| commands.iter().map(|command| format!("{command} {rest}")).collect();
    let pointing = ["click", "rightclick", "tap", "hover"];
    let place = |at: &Vec2| format!("{} {}", at.x, at.y);
    let lower = |name: &dyn std::fmt::Debug| format!("{name:?}").to_lowercase();
    Ok(match events {
        [Event::KeyDown { key, .. }, ..] => {
            let typed =
                events.iter().filter_map(|event| if let Event::Text(text) = event { Some(&**text) } else { None });
            let typed: String = typed.collect();
            let typing = (typed.len() > 1).then(|| format!("type {}", json!(typed)));
            typing.into_iter().chain([format!("key {key:?}"), format!("down {key:?}")]).collect()
        }
        [Event::KeyUp(key), ..] => vec![format!("up {key:?}")],
        [Event::MouseLeave, Event::MouseMove(at) | Event::Touch { at, .. }, ..] => {
            label_at(*at, session).map_or(Vec::new(), |label| each(&pointing, &label))
        }
        [Event::MouseMove(_), Event::Wheel(notches), ..] => vec![format!("wheel {notches}")],
        [Event::MouseMove(at), ..] => each(&pointing, &place(at)),
        [Event::Mouse { button, down }, ..] => {
            let line = format!("mouse {}", if *down { "down" } else { "up" });
            vec![line.clone(), format!("{line} {}", lower(button))]
        }
        [Event::Touch { finger, phase, at }, ..] => {
            each(&["tap", &format!("touch {finger} {}", lower(phase))], &place(at))
        }
        [Event::Look(counts), ..] => {
            let degrees = session.ctx.input.turn_of(*counts).map(f32::to_degrees);
            [(degrees * 1e3).round() / 1e3, degrees].map(|turn| format!("look {}", place(&turn))).into()
        }
        [Event::Pad { control, value }, ..] => vec![format!("pad {control:?} {value}")],
        [Event::Drop { name, bytes }, ..] => {
            Vec::from_iter(keep(session.ctx.ticks, name, bytes)?.map(|path| format!("drop {}", json!(path))))
        }
        [Event::Resize(size), ..] => vec![format!("resize {}", place(size))],
        _ => ["blur", "focus", "back"].map(String::from).into(),
    })
}

/// The label of the control at a point, in quotation marks.
fn label_at(at: Vec2, session: &mut Session) -> Option<String> {
    session.lay_out(false);
    let node = session.tree.hit(at).map(|index| &session.tree.nodes[index]).filter(|node| node.is_control())?;
    Some(session.tree.label(node)).filter(|label| !label.is_empty()).map(|label| json!(label).to_string())
}
