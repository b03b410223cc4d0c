//! The click or tap that brings the focus back does nothing else: the player aimed at the window, not at what is in it.

use crate::input::{Event, Mouse, Phase};

/// Systems report the focus and its click in either order, and at most this many seconds apart.
const TOGETHER: f64 = 0.25;

#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Button(Mouse),
    Finger(u64),
}

enum Focus {
    /// A new window hasn't had it yet, and has nothing hidden under a pause screen.
    Awaited,
    Here,
    Away,
    /// Since this time, once the frame that took the news in has been drawn.
    Back(Option<f64>),
}

pub(super) struct Refocus {
    focus: Focus,
    /// The press that is being dropped, until it is let go.
    dropped: Option<Pointer>,
}

impl Refocus {
    pub fn new(starts_focused: bool) -> Self {
        Self { focus: if starts_focused { Focus::Here } else { Focus::Awaited }, dropped: None }
    }

    /// Drops such a press from the events from `first` on.
    pub fn filter(&mut self, events: &mut Vec<Event>, first: usize, now: f64) {
        events.extract_if(first.., |event| self.drops(event, now)).for_each(drop);
    }

    /// Call at the end of each turn, so that a slow frame doesn't use up the wait.
    pub fn turn_ended(&mut self, now: f64) {
        if let Focus::Back(since) = &mut self.focus {
            since.get_or_insert(now);
        }
    }

    fn drops(&mut self, event: &Event, now: f64) -> bool {
        let (pointer, phase) = match *event {
            Event::Mouse { button, down } => (Pointer::Button(button), if down { Phase::Down } else { Phase::Up }),
            Event::Touch { finger, phase, .. } => (Pointer::Finger(finger), phase),
            _ => {
                match (event, &self.focus) {
                    (Event::Focus(false), Focus::Here | Focus::Back(_)) => self.focus = Focus::Away,
                    (Event::Focus(true), Focus::Away) => self.focus = Focus::Back(None),
                    (Event::Focus(true), Focus::Awaited) => self.focus = Focus::Here,
                    _ => {}
                }
                return false;
            }
        };
        if phase == Phase::Down {
            let is_refocusing = match std::mem::replace(&mut self.focus, Focus::Here) {
                Focus::Awaited | Focus::Here => false,
                Focus::Away => true,
                Focus::Back(since) => since.is_none_or(|since| now - since < TOGETHER),
            };
            self.dropped = if is_refocusing { Some(pointer) } else { self.dropped.filter(|&other| other != pointer) };
        }
        let is_dropped = self.dropped == Some(pointer);
        self.dropped.take_if(|_| is_dropped && matches!(phase, Phase::Up | Phase::Cancel));
        is_dropped
    }
}

#[test]
fn only_the_press_that_comes_with_the_focus_is_dropped() {
    let click = [true, false].map(|down| Event::Mouse { button: Mouse::Left, down });
    let tap = [Phase::Down, Phase::Move, Phase::Up].map(|phase| Event::Touch { finger: 3, phase, at: glam::Vec2::ONE });
    let (blur, focus) = (Event::Focus(false), Event::Focus(true));
    for press in [&click[..], &tap] {
        let cases = [
            (vec![focus.clone()], 0.0, true),
            (vec![blur.clone()], 9.0, false),
            (vec![blur.clone(), focus.clone()], 0.1, false),
            (vec![blur.clone(), focus.clone()], 0.4, true),
        ];
        for (mut before, seconds, counts) in cases {
            let mut refocus = Refocus::new(false);
            // X11 says that a new window lacks the focus, and then gives it.
            refocus.filter(&mut vec![blur.clone(), focus.clone()], 0, 0.0);
            refocus.filter(&mut before, 0, 0.0);
            refocus.turn_ended(2.0);
            let mut twice = [press, press].concat();
            refocus.filter(&mut twice, 0, 2.0 + seconds);
            assert_eq!(twice, if counts { [press, press].concat() } else { press.to_vec() }, "{before:?} {seconds}");
        }
    }
}
