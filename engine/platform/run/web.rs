//! Starting in a browser.

use winit::{
    event_loop::{DeviceEvents, EventLoop},
    platform::web::EventLoopExtWebSys,
};

use crate::{
    App, Error, Options, Result,
    app::{Hashing, Session, Start},
    platform::{
        system::{Shell, api, store},
        window::Windowed,
    },
};

pub(super) fn run(app: App, mut options: Options) -> Result {
    super::start_logging();
    std::panic::set_hook(Box::new(|panic| api::crash(panic.to_string())));
    let start = || {
        let event_loop = EventLoop::new().map_err(|error| Error::Platform(error.to_string()))?;
        // winit multiplies mouse motion by the pixel ratio in some browsers, so the shell listens for itself.
        event_loop.listen_device_events(DeviceEvents::Never);
        let shell = Shell::new(event_loop.create_proxy())?;
        let size = options.size.unwrap_or(shell.size());
        // A page has no files. `misket.script` and `misket.replay` stand in for them.
        (options.script, options.replay) = (None, None);
        let store = Box::new(store::LocalStorage::new(&app));
        let hashing = if options.record.is_some() { Hashing::EveryTick } else { Hashing::EverySecond };
        let mut session = Session::new(&app, Start { size, ..Start::new(&app, &options) }, store, hashing);
        if options.record.is_some() {
            session.keep_whole();
        }
        event_loop.spawn_app(Windowed::new(app, options, session, None, shell));
        Ok(())
    };
    start().inspect_err(api::fail)
}
