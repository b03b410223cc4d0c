//! Loading, through whole sessions.

use std::{fs, path::Path};

use serde_json::{Value, json};

use super::*;
use crate::{
    App, Game,
    app::{
        Recording, Replay, Session,
        rig::{Empty, Rig},
    },
    audio::Sound,
    import::{File, Model},
    scene::{Panorama, Sky, Texture},
    script::{Driver, Progress},
};

const CRATE: &[u8] = include_bytes!("../../../../examples/art/crate.png");
/// A triangle whose buffer and picture are files of their own.
const MODEL: &str = r#"{"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
    "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
    "textures": [{"source": 0}], "images": [{"uri": "../textures/old%20wood.png"}],
    "accessors": [{"bufferView": 0, "count": 3, "type": "VEC3", "componentType": 5126},
        {"bufferView": 0, "count": 3, "type": "VEC2", "componentType": 5126}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": "sign.bin"}]}"#;
const CORNERS: [f32; 9] = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0];

fn kit() -> [(&'static str, &'static [u8]); 4] {
    [
        ("models/sign.gltf", MODEL.as_bytes()),
        ("models/sign.bin", bytemuck::cast_slice(&CORNERS)),
        ("textures/old wood.png", CRATE),
        ("hum.ogg", include_bytes!("../../../../tests/sounds/short.ogg")),
    ]
}

fn kit_on_disk() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in kit() {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

/// Loads a batch to its end.
fn load(rig: &mut Rig, batch: Batch) -> Result<BatchHandle> {
    let batch = rig.ctx().load(batch);
    rig.play("wait 0.1");
    rig.ctx().arrived(batch).unwrap().map(|()| batch)
}

fn meshes_and_textures(rig: &mut Rig) -> [usize; 2] {
    [rig.ctx().assets.meshes.iter().count(), rig.ctx().assets.textures.iter().count()]
}

#[test]
fn a_panorama_is_loaded_and_freed_and_a_broken_one_is_named() {
    let (folder, mut rig) = (kit_on_disk(), Rig::new::<Empty>(8.0, 8.0));
    image::Rgb32FImage::from_pixel(4, 2, [8.0, 2.0, 0.5].into()).save(folder.path().join("noon.hdr")).unwrap();
    let batch_of = |name| Batch::new(folder.path().to_str().unwrap()).with::<Panorama>(name);
    let batch = load(&mut rig, batch_of("noon.hdr")).unwrap();
    rig.ctx().sky = Sky::panorama(rig.ctx().asset::<Panorama>(batch, "noon.hdr").unwrap());
    assert!(rig.ctx().sky_radiance(glam::Vec3::Y, 1.0).abs_diff_eq([8.0, 2.0, 0.5].into(), 0.05));
    rig.ctx().unload(batch).unwrap();
    assert_eq!(rig.ctx().assets.panoramas.iter().count(), 0);
    let error = load(&mut rig, batch_of("hum.ogg")).unwrap_err().to_string();
    assert!(error.contains("hum.ogg") && error.contains("Radiance"), "{error}");
}

#[test]
fn a_script_gets_a_file_a_tick_and_the_batch_is_freed_together() {
    let (folder, mut rig) = (kit_on_disk(), Rig::new::<Empty>(64.0, 64.0));
    let batch = Batch::new(folder.path()).with::<Model>("models/sign.gltf").with_adjusted("hum.ogg", Sound::looping);
    let batch = rig.ctx().load(batch);
    rig.play("wait 0.016");
    assert!(rig.ctx().progress(batch) == 0.5 && rig.ctx().arrived(batch).is_none());
    assert!(rig.ctx().asset::<Sound>(batch, "hum.ogg").unwrap_err().to_string().ends_with("it hasn't arrived"));
    rig.play("wait 0.016");
    assert!(rig.ctx().arrived(batch).unwrap().is_ok() && rig.ctx().arrived(batch).is_none());
    assert_eq!(meshes_and_textures(&mut rig), [1, 1]);

    let ctx = rig.ctx();
    assert!(ctx.asset::<Texture>(batch, "hum.ogg").is_err());
    let (hum, mut mixer, mut frames) =
        (ctx.asset::<Sound>(batch, "hum.ogg").unwrap(), ctx.audio.connect(8000), [[0.0; 2]; 800]);
    ctx.audio.play(hum);
    mixer.fill(&mut frames);
    assert!(frames[700..].iter().any(|[left, _]| *left > 0.4));
    ctx.unload(batch).unwrap();
    mixer.fill(&mut frames);
    assert_eq!(frames[700..], [[0.0; 2]; 100]);
    assert!(ctx.audio.get(hum).is_err() && ctx.unload(batch).is_err());
    assert_eq!(meshes_and_textures(&mut rig), [0, 0]);
}

#[test]
fn dropped_files_stand_for_a_folder() {
    let dropped = kit().map(|(name, bytes)| (name.rsplit('/').next().unwrap().to_owned(), bytes.to_vec()));
    let mut rig = Rig::new::<Empty>(64.0, 64.0);
    load(&mut rig, Batch::new(Folder::from_files(dropped.clone())).with::<Model>("sign.gltf")).unwrap();
    let error = load(&mut rig, Batch::new(Folder::from_files(dropped[..2].to_vec())).with::<Model>("sign.gltf"));
    let error = error.unwrap_err().to_string();
    assert!(error.starts_with("sign.gltf: ") && error.contains("old wood.png\": it isn't among"), "{error}");
    load(&mut rig, Batch::new("nowhere")).unwrap();
}

#[test]
fn no_name_leads_out_of_the_folder_and_a_failed_batch_keeps_nothing() {
    let (folder, mut rig) = (kit_on_disk(), Rig::new::<Empty>(64.0, 64.0));
    let (models, outside) = (folder.path().join("models"), folder.path().join("hum.ogg"));
    let mut names = vec!["../hum.ogg", "a/../../hum.ogg", "..\\hum.ogg", outside.to_str().unwrap()];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, models.join("link.ogg")).unwrap();
        names.push("link.ogg");
    }
    let batches = names.into_iter().map(|name| Batch::new(&models).with::<Vec<u8>>(name));
    for batch in batches.chain([Batch::new(&models).with::<Model>("sign.gltf")]) {
        let error = load(&mut rig, batch).unwrap_err().to_string();
        assert!(error.contains("in the named folder or below"), "{error}");
    }
    let batch = Batch::new(folder.path()).with::<Model>("models/sign.gltf").with::<Texture>("hum.ogg");
    let error = load(&mut rig, batch.with::<Sound>("hum.ogg")).unwrap_err().to_string();
    assert!(error.ends_with("hum.ogg: the image is neither a PNG nor a JPEG"), "{error}");
    assert_eq!(meshes_and_textures(&mut rig), [0, 0]);
}

#[test]
fn a_saved_file_is_reloaded_behind_its_handles_unless_it_is_broken() {
    let (folder, mut rig) = (kit_on_disk(), Rig::new::<Empty>(64.0, 64.0));
    let batch = load(&mut rig, Batch::new(folder.path()).with::<Model>("models/sign.gltf")).unwrap();
    let texture = rig.ctx().asset::<Model>(batch, "models/sign.gltf").unwrap().textures[0];
    let (wood, mut clock) = (folder.path().join("textures/old wood.png"), 0.0);
    let mut after = |save: &dyn Fn(&Path)| {
        let mut events = Vec::new();
        save(&wood);
        clock += 1.0;
        rig.ctx().loader.watch(clock, &mut events);
        rig.session.tick(&events);
        (events.len(), rig.ctx().reloaded(batch), rig.ctx().assets.textures.get(texture).unwrap().size().x)
    };
    assert_eq!(after(&|_| {}), (0, false, 256));
    assert_eq!(after(&|path| fs::write(path, "half saved").unwrap()), (1, false, 256));
    assert_eq!(after(&|_| {}), (0, false, 256));
    for side in [2, 64] {
        assert_eq!(after(&|path| image::RgbImage::new(side, side).save(path).unwrap()), (1, true, side));
    }
    rig.ctx().unload(batch).unwrap();
    assert_eq!(meshes_and_textures(&mut rig), [0, 0]);
}

/// A kind of file that takes a while.
struct Slow;

impl Asset for Slow {
    type Handle = ();

    fn read(_: &File) -> Result<Self> {
        std::thread::sleep(std::time::Duration::from_millis(10));
        Ok(Self)
    }

    fn add(self, _: &mut Context) {}
}

/// Its state, and so its hash, depends on just when each file came.
struct Waiting {
    batch: BatchHandle,
    outcome: Option<Result<(), String>>,
}

impl Game for Waiting {
    fn new(ctx: &mut Context) -> Self {
        let batch = Batch::new(Folder::from_files([("slow".into(), Vec::new())]));
        Self { batch: ctx.load(batch.with::<Slow>("slow").with::<Slow>("slow").with::<Slow>("slow")), outcome: None }
    }

    fn update(&mut self, ctx: &mut Context) {
        self.outcome = ctx.arrived(self.batch).map(|it| it.map_err(|error| error.to_string())).or(self.outcome.take());
        ctx.rest();
    }

    fn state(&self, ctx: &Context) -> Value {
        json!([ctx.progress(self.batch), self.outcome])
    }
}

fn replayed(rig: &mut Rig) -> Session {
    let bytes = rig.session.recording().unwrap();
    let (mut driver, mut session) = Driver::replay(&App::new::<Waiting>("Test"), &bytes).unwrap();
    while driver.step(&mut session, &mut rig.screen, &mut Vec::new()).unwrap() == Progress::Ticked {}
    session
}

#[test]
fn a_replay_gets_its_files_when_the_recorded_run_did() {
    let mut rig = Rig::new::<Waiting>(64.0, 64.0);
    while !rig.session.is_at_rest() {
        let mut events = Vec::new();
        std::thread::sleep(std::time::Duration::from_millis(4));
        rig.ctx().loader.poll(&mut events);
        rig.session.tick(&events);
    }
    assert_eq!(rig.session.state(), json!([1.0, { "Ok": null }]));
    assert_eq!(replayed(&mut rig).hash(), rig.session.hash());
}

#[test]
fn a_file_that_comes_as_the_timeline_opens_still_reaches_the_game() {
    let mut rig = Rig::new::<Waiting>(64.0, 64.0);
    rig.session.has_timeline = true;
    let state = rig.play("wait 0.033; key F9; key F9; wait 0.1");
    assert_eq!(state, json!([1.0, { "Ok": null }]));
}

#[test]
fn a_download_that_failed_fails_in_the_replay_and_a_damaged_event_does_no_harm() {
    let mut rig = Rig::new::<Waiting>(64.0, 64.0);
    rig.session.tick(&[Event::Reload { batch: 1, file: 9 }, Event::Load { batch: 7, files: 99, error: None }]);
    rig.session.tick(&[Event::Load { batch: 1, files: 1, error: Some("HTTP 503".into()) }]);
    assert_eq!(replayed(&mut rig).state(), json!([0.0, { "Err": "HTTP 503" }]));
}

#[test]
fn an_edited_game_gets_files_that_the_recorded_run_lacked_or_never_asked_for() {
    let app = App::new::<Waiting>("Test");
    let failed = Event::Load { batch: 1, files: 1, error: Some("there is no such file".into()) };
    for events in [vec![failed], vec![Event::Load { batch: 1, files: 1, error: None }], vec![]] {
        let mut rig = Rig::new::<Empty>(64.0, 64.0);
        rig.session.tick(&events);
        rig.play("wait 0.2");
        let mut replay = Replay::of_edited_game(Recording::decode(&rig.session.recording().unwrap(), &app).unwrap());
        let mut session = replay.begin(&app);
        replay.fast_forward(&mut session);
        assert_eq!((session.state(), replay.forked_from()), (json!([1.0, { "Ok": null }]), None), "{events:?}");
    }
}
