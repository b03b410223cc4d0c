//! A sound card that can be listened to and unplugged. Sound is stereo frames, each sample from −1 to 1.

use std::{
    ffi::OsString,
    fs::{self, File},
    path::Path,
    process::{Command, Stdio},
};

use hound::{SampleFormat, WavReader};

use crate::{
    TempDir,
    process::{Process, attempt},
    scratch, wait_for,
};

const FRAME_BYTES: usize = size_of::<[f32; 2]>();

/// A PulseAudio server that belongs to one test. What is played on it goes nowhere.
pub struct SoundServer {
    server: Option<Process>,
    home: TempDir,
}

impl SoundServer {
    /// Frames a second.
    pub const RATE: usize = 48_000;

    /// Starts the server, and waits until it is ready.
    pub fn start() -> Self {
        let mut sound = Self { server: None, home: scratch() };
        fs::write(sound.home.path().join("alsa.conf"), "pcm.default { type pulse }\nctl.default { type pulse }\n")
            .unwrap();
        sound.restart();
        sound
    }

    /// The variables that make this a program's sound card, for [`Program::envs`](crate::Program::envs).
    pub fn env(&self) -> Vec<(&'static str, OsString)> {
        let home = self.home.path();
        vec![
            ("PULSE_SERVER", format!("unix:{}/socket", home.display()).into()),
            ("PULSE_COOKIE", home.join("cookie").into()),
            ("ALSA_CONFIG_PATH", home.join("alsa.conf").into()),
        ]
    }

    /// Starts to listen. All that is played after it returns is heard.
    pub fn record(&self) -> Recorder {
        let folder = scratch();
        let mut parec = self.tool("parec");
        parec.args(["--device=out.monitor", "--format=float32le", "--channels=2", "--latency-msec=50"]);
        parec.arg(format!("--rate={}", Self::RATE)).stdout(File::create(folder.path().join("heard")).unwrap());
        let recorder = Recorder { _parec: Process::start(parec.stderr(Stdio::null()), "pulseaudio-utils"), folder };
        recorder.until(|frames| !frames.is_empty());
        recorder
    }

    /// Pulls the plug.
    pub fn kill(&mut self) {
        self.server = None;
    }

    /// Plugs it in again, where programs last saw it.
    pub fn restart(&mut self) {
        self.kill();
        let mut pulseaudio = self.tool("pulseaudio");
        pulseaudio.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]);
        let socket = self.home.path().join("socket");
        pulseaudio.arg(format!("--load=module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
        // A sink that can rewind renders two seconds ahead, and a recording would start that much later.
        pulseaudio.arg(format!("--load=module-null-sink sink_name=out rate={} norewinds=1", Self::RATE));
        let mut server = Process::start(pulseaudio.stderr(Stdio::null()), "pulseaudio");
        wait_for("PulseAudio", || {
            server.assert_alive("PulseAudio");
            let sinks = attempt(self.tool("pactl").args(["list", "short", "sinks"]), "pulseaudio-utils");
            sinks.ok().filter(|sinks| sinks.contains("out"))
        });
        self.server = Some(server);
    }

    /// A tool that keeps away from the user's own settings and session.
    fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.home.path())));
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env_remove("DISPLAY").envs(self.env());
        command
    }
}

/// What a [`SoundServer`] has played since [`SoundServer::record`].
pub struct Recorder {
    _parec: Process,
    folder: TempDir,
}

impl Recorder {
    /// Everything heard so far.
    pub fn samples(&self) -> Vec<[f32; 2]> {
        let bytes = fs::read(self.folder.path().join("heard")).unwrap();
        let sample = |bytes: &[u8]| f32::from_le_bytes(bytes.try_into().unwrap());
        bytes.chunks_exact(FRAME_BYTES).map(|frame| [sample(&frame[..4]), sample(&frame[4..])]).collect()
    }

    /// Listens until everything heard so far is what is wanted, and returns it.
    #[track_caller]
    pub fn until(&self, mut is_wanted: impl FnMut(&[[f32; 2]]) -> bool) -> Vec<[f32; 2]> {
        wait_for("the sound", || Some(self.samples()).filter(|frames| is_wanted(frames)))
    }
}

/// The frames of a stereo WAV file.
#[track_caller]
pub fn read_wav(path: impl AsRef<Path>) -> Vec<[f32; 2]> {
    let path = path.as_ref();
    let reader = WavReader::open(path).unwrap_or_else(|error| panic!("can't read {}: {error}", path.display()));
    let format = reader.spec();
    assert_eq!(format.channels, 2, "{} is not stereo", path.display());
    let full_scale = (1_u64 << (format.bits_per_sample - 1)) as f32;
    let samples: Vec<f32> = match format.sample_format {
        SampleFormat::Float => reader.into_samples().map(Result::unwrap).collect(),
        SampleFormat::Int => reader.into_samples::<i32>().map(|sample| sample.unwrap() as f32 / full_scale).collect(),
    };
    samples.as_chunks().0.to_vec()
}
