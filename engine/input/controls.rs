//! The things a player can press.

use serde::{Deserialize, Serialize};

macro_rules! keys {
    ($($name:ident)*) => {
        /// A key by its place on the keyboard, whatever the layout prints on it. The names are W3C `code` values.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("The key with the code `", stringify!($name), "`.")] $name,)*
            /// The left ⌘ or Windows key.
            MetaLeft,
            /// The right one.
            MetaRight,
            /// A key that has no name here. It can still type.
            Unidentified,
        }

        impl Key {
            pub(crate) fn from_winit(key: winit::keyboard::PhysicalKey) -> Self {
                use winit::keyboard::{KeyCode, PhysicalKey::Code};
                match key {
                    $(Code(KeyCode::$name) => Self::$name,)*
                    Code(KeyCode::SuperLeft) => Self::MetaLeft,
                    Code(KeyCode::SuperRight) => Self::MetaRight,
                    _ => Self::Unidentified,
                }
            }
        }
    };
}

keys! {
    KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM
    KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ
    Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
    NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter
    Backquote Minus Equal BracketLeft BracketRight Backslash IntlBackslash Semicolon Quote Comma Period Slash
    Space Enter Tab Escape Backspace Delete Insert Home End PageUp PageDown CapsLock
    ArrowLeft ArrowRight ArrowUp ArrowDown ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
}

impl Key {
    /// The small letter on this key of a US keyboard.
    pub(crate) fn letter(self) -> Option<char> {
        (self as u8 <= Self::KeyZ as u8).then(|| char::from(b'a' + self as u8))
    }
}

/// A mouse button, or a notch of the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mouse {
    /// The main button.
    Left,
    /// The second button.
    Right,
    /// The wheel, pressed.
    Middle,
    /// A notch away from the player.
    WheelUp,
    /// A notch towards the player.
    WheelDown,
}

/// A gamepad's button, or one direction of a stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pad {
    /// The lowest face button: A, or ✕.
    South,
    /// The right face button: B, or ○.
    East,
    /// The left face button: X, or □.
    West,
    /// The top face button: Y, or △.
    North,
    /// The left shoulder button.
    LeftBumper,
    /// The right shoulder button.
    RightBumper,
    /// The left trigger.
    LeftTrigger,
    /// The right trigger.
    RightTrigger,
    /// The left of the two middle buttons.
    Select,
    /// The right of the two middle buttons.
    Start,
    /// The left stick, pressed in.
    LeftThumb,
    /// The right stick, pressed in.
    RightThumb,
    /// Left on the D-pad.
    DPadLeft,
    /// Right on the D-pad.
    DPadRight,
    /// Up on the D-pad.
    DPadUp,
    /// Down on the D-pad.
    DPadDown,
    /// The left stick, pushed left.
    LeftStickLeft,
    /// The left stick, pushed right.
    LeftStickRight,
    /// The left stick, pushed up.
    LeftStickUp,
    /// The left stick, pushed down.
    LeftStickDown,
    /// The right stick, pushed left.
    RightStickLeft,
    /// The right stick, pushed right.
    RightStickRight,
    /// The right stick, pushed up.
    RightStickUp,
    /// The right stick, pushed down.
    RightStickDown,
}

/// Anything that an action can be bound to. Keys, characters, mouse buttons and pad controls convert into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Binding {
    /// A key by its place, for moving: WASD stays a cluster on every layout.
    Key(Key),
    /// Whichever key types this character, in either case, for answering: "A" is where the layout puts it.
    /// It is held in lower case, which converting from a `char` sees to.
    Char(char),
    /// A mouse button or the wheel.
    Mouse(Mouse),
    /// A gamepad control.
    Pad(Pad),
}

/// What [`Input`](super::Input) is asked about: an action's name, or one control directly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Everything bound to this name, and any on-screen control that stands for it.
    Named(&'static str),
    /// This control alone.
    Direct(Binding),
}

impl From<&'static str> for Action {
    fn from(name: &'static str) -> Self {
        Self::Named(name)
    }
}

macro_rules! bindable {
    ($($control:ty => $convert:expr),*) => {$(
        impl From<$control> for Binding {
            fn from(control: $control) -> Self {
                $convert(control)
            }
        }

        impl From<$control> for Action {
            fn from(control: $control) -> Self {
                Self::Direct(control.into())
            }
        }
    )*};
}

bindable!(Key => Self::Key, char => lowered, Mouse => Self::Mouse, Pad => Self::Pad);

fn lowered(character: char) -> Binding {
    Binding::Char(character.to_lowercase().next().unwrap_or(character))
}

/// A key or pad control from its name.
pub(crate) fn named<T: serde::de::DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_value(name.into()).ok()
}
