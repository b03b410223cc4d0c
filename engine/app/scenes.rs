//! A stack of screens: menu, play, pause, result.

use std::any::Any;

use crate::{Context, canvas::Canvas, ui::Ui};

/// One screen of a game. `Shared` is whatever all of the game's screens have in common.
#[allow(unused_variables)]
pub trait Scene<Shared>: Any {
    /// Moves the scene on by one tick, if it is on top, and says what comes next.
    fn update(&mut self, shared: &mut Shared, ctx: &mut Context) -> Next<Shared>;

    /// Draws in 2D.
    fn draw(&self, shared: &Shared, ctx: &Context, canvas: &mut Canvas) {}

    /// Describes the scene's UI.
    fn ui(&self, shared: &Shared, ctx: &Context, ui: &mut Ui) {}

    /// Writes the scene's part of the game's summary into `state`, which is a JSON object.
    fn state(&self, shared: &Shared, ctx: &Context, state: &mut serde_json::Value) {}
}

/// What a scene wants to happen to the stack.
#[non_exhaustive]
pub enum Next<Shared> {
    /// Nothing.
    Stay,
    /// This scene goes on top. The one beneath is drawn but not updated; [`Context::freeze`] stops its world too.
    Push(Box<dyn Scene<Shared>>),
    /// This scene takes the place of the whole stack.
    Switch(Box<dyn Scene<Shared>>),
    /// The top scene closes, unless it is the only one.
    Pop,
}

/// The scenes of a game. A [`Game`](crate::Game) owns one of these, and hands its own calls on to it.
pub struct Scenes<Shared>(Vec<Box<dyn Scene<Shared>>>);

impl<Shared: 'static> Scenes<Shared> {
    /// A stack of one scene.
    pub fn new(first: impl Scene<Shared>) -> Self {
        Self(vec![Box::new(first)])
    }

    /// Updates the top scene, and does what it asks.
    pub fn update(&mut self, shared: &mut Shared, ctx: &mut Context) {
        if let Some(top) = self.0.last_mut() {
            let next = top.update(shared, ctx);
            self.go(next);
        }
    }

    /// Changes the stack from outside.
    pub fn go(&mut self, next: Next<Shared>) {
        match next {
            Next::Stay => {}
            Next::Push(scene) => self.0.push(scene),
            Next::Switch(scene) => self.0 = vec![scene],
            Next::Pop => self.0.truncate((self.0.len() - 1).max(1)),
        }
    }

    /// The scenes from the bottom up, which is the order to draw them in.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &dyn Scene<Shared>> {
        self.0.iter().map(Box::as_ref)
    }

    /// The summary that all the scenes write together.
    pub fn state(&self, shared: &Shared, ctx: &Context) -> serde_json::Value {
        let mut state = serde_json::json!({});
        self.iter().for_each(|scene| scene.state(shared, ctx, &mut state));
        state
    }

    /// The top scene, if it is a `T`.
    pub fn top<T: Scene<Shared>>(&self) -> Option<&T> {
        (self.0.last()?.as_ref() as &dyn Any).downcast_ref()
    }

    /// The highest scene that is a `T`, even if others cover it.
    #[doc(alias = "downcast")]
    pub fn find<T: Scene<Shared>>(&self) -> Option<&T> {
        self.0.iter().rev().find_map(|scene| (scene.as_ref() as &dyn Any).downcast_ref())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq)]
    struct Holding<T>(T);

    impl<T: 'static> Scene<()> for Holding<T> {
        fn update(&mut self, _: &mut (), _: &mut Context) -> Next<()> {
            Next::Stay
        }
    }

    #[test]
    fn scenes_are_found_by_their_types_from_the_top_down() {
        let mut scenes = Scenes::new(Holding(1));
        scenes.go(Next::Push(Box::new(Holding(2))));
        scenes.go(Next::Push(Box::new(Holding("pause"))));
        assert_eq!((scenes.top(), scenes.top::<Holding<i32>>()), (Some(&Holding("pause")), None));
        assert_eq!((scenes.find(), scenes.find::<Holding<bool>>()), (Some(&Holding(2)), None));
        scenes.go(Next::Pop);
        assert_eq!((scenes.top(), scenes.find::<Holding<&str>>()), (Some(&Holding(2)), None));
    }
}
