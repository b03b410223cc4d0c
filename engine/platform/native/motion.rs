//! The desktop's own "reduce motion" setting.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use mundy::{Interest, Preferences, Subscription};
use winit::event_loop::EventLoopProxy;

/// Asks on another thread, since a desktop may be slow to answer or never do so.
pub(super) struct Motion {
    is_reduced: Arc<AtomicBool>,
    _subscription: Subscription,
}

impl Motion {
    pub fn follow(waker: EventLoopProxy<()>) -> Self {
        let is_reduced = Arc::new(AtomicBool::new(false));
        let answer = is_reduced.clone();
        let hear = move |preferences: Preferences| {
            answer.store(preferences.reduced_motion.is_reduce(), Ordering::Relaxed);
            waker.send_event(()).ok();
        };
        Self { is_reduced, _subscription: Preferences::subscribe(Interest::ReducedMotion, hear) }
    }

    pub fn is_reduced(&self) -> bool {
        self.is_reduced.load(Ordering::Relaxed)
    }
}
