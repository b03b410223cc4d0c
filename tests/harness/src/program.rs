//! Running `misket` or an example, to its end or a line at a time.

use std::{
    env,
    ffi::{OsStr, OsString},
    io::{BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
};

use crate::{
    TempDir, Value,
    process::{PATIENCE, Process, poll},
    root, scratch,
};

/// A command line, run from the root of the repository.
///
/// It has no display or sound card until it is given a [`Desktop`](crate::Desktop)'s or a
/// [`SoundServer`](crate::SoundServer)'s variables. Its runs, and those of its clones, share one fresh data folder.
#[derive(Clone)]
pub struct Program {
    executable: PathBuf,
    folder: PathBuf,
    args: Vec<OsString>,
    /// In order; `None` removes the variable.
    env: Vec<(OsString, Option<OsString>)>,
    data_dir: PathBuf,
    scratch: Arc<TempDir>,
}

impl Program {
    /// The `misket` executable with these arguments.
    pub fn misket(args: &[&str]) -> Self {
        Self::built("misket").args(args)
    }

    /// One of the examples.
    pub fn example(name: &str) -> Self {
        Self::built(&format!("examples/{name}"))
    }

    fn built(name: &str) -> Self {
        // A test runs from target/PROFILE/deps.
        let executable = env::current_exe().unwrap().ancestors().nth(2).unwrap().join(name);
        assert!(executable.is_file(), "{} has not been built: run tools/test", executable.display());
        Self::at(executable)
    }

    /// An executable that is somewhere else, such as one from an archive.
    pub fn at(executable: PathBuf) -> Self {
        let scratch = Arc::new(scratch());
        let (folder, data_dir) = (root().to_owned(), scratch.path().join("saves"));
        Self { executable, folder, args: Vec::new(), env: Vec::new(), data_dir, scratch: scratch.clone() }
            .without_env("DISPLAY")
            .without_env("WAYLAND_DISPLAY")
            .without_env("WAYLAND_SOCKET")
            .without_env("DBUS_SESSION_BUS_ADDRESS")
            .without_env("AT_SPI_BUS_ADDRESS")
            .env("XDG_RUNTIME_DIR", scratch.path())
            .env("ALSA_CONFIG_PATH", "/dev/null")
    }

    /// With more arguments.
    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().to_owned()));
        self
    }

    /// Run from this folder.
    pub fn in_folder(self, path: impl AsRef<Path>) -> Self {
        Self { folder: path.as_ref().to_owned(), ..self }
    }

    /// With its saves in this folder.
    pub fn data_dir(self, path: impl AsRef<Path>) -> Self {
        Self { data_dir: path.as_ref().to_owned(), ..self }
    }

    /// With an environment variable.
    pub fn env(mut self, name: impl AsRef<OsStr>, value: impl AsRef<OsStr>) -> Self {
        self.env.push((name.as_ref().to_owned(), Some(value.as_ref().to_owned())));
        self
    }

    /// With several environment variables, such as those of [`Desktop::env`](crate::Desktop::env).
    pub fn envs(self, variables: impl IntoIterator<Item = (&'static str, OsString)>) -> Self {
        variables.into_iter().fold(self, |program, (name, value)| program.env(name, value))
    }

    /// Without an environment variable.
    pub fn without_env(mut self, name: impl AsRef<OsStr>) -> Self {
        self.env.push((name.as_ref().to_owned(), None));
        self
    }

    /// Runs it to its end, with nothing on stdin.
    #[track_caller]
    pub fn run(&self) -> Output {
        self.start(&[]).finish()
    }

    /// Plays a script headless, and fails the test unless the program exits with 0.
    #[track_caller]
    pub fn script(&self, text: &str) -> Output {
        let output = self.try_script(text);
        assert!(output.code == 0, "the script ended with exit code {}:\n{}", output.code, output.stderr);
        output
    }

    /// Plays a script headless, however it ends.
    #[track_caller]
    pub fn try_script(&self, text: &str) -> Output {
        let mut live = self.start(&["--headless", "--script", "-"]);
        let (mut stdin, text) = (live.process.0.stdin.take().unwrap(), text.to_owned());
        // From a thread, so that a program that hangs meets the deadline. One that fails stops reading.
        thread::spawn(move || stdin.write_all(text.as_bytes()).ok());
        live.finish()
    }

    /// Starts it with `--script -` held open. It opens a window unless its arguments say `--headless`.
    #[track_caller]
    pub fn spawn(&self) -> Live {
        self.start(&["--script", "-"])
    }

    #[track_caller]
    fn start(&self, flags: &[&str]) -> Live {
        let mut command = Command::new(&self.executable);
        command.current_dir(&self.folder).arg("--data-dir").arg(&self.data_dir).args(&self.args).args(flags);
        for (name, value) in &self.env {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = started.unwrap_or_else(|error| panic!("can't start {}: {error}", self.executable.display()));

        // Both pipes are always being emptied, so the program never blocks on a full one.
        let (stdout, mut stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || BufReader::new(stdout).lines().map_while(Result::ok).try_for_each(|l| sender.send(l)));
        let stderr = thread::spawn(move || {
            let mut bytes = Vec::new();
            stderr.read_to_end(&mut bytes).unwrap();
            String::from_utf8_lossy(&bytes).into_owned()
        });
        Live { process: Process(child), lines, stderr: Some(stderr), _scratch: self.scratch.clone() }
    }
}

/// How a program ended.
#[derive(Debug)]
pub struct Output {
    /// The exit code, or −1 if a signal ended it.
    pub code: i32,
    /// What it printed, less the lines that [`Live::ask`] took.
    pub stdout: String,
    /// Its messages.
    pub stderr: String,
}

impl Output {
    /// Each printed line, as JSON.
    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(parse).collect()
    }
}

/// A running program that takes script lines.
pub struct Live {
    process: Process,
    lines: mpsc::Receiver<String>,
    stderr: Option<JoinHandle<String>>,
    _scratch: Arc<TempDir>,
}

impl Live {
    /// Sends a script line, or several, without waiting for them to be played.
    #[track_caller]
    pub fn send(&mut self, line: &str) {
        if writeln!(self.process.0.stdin.as_mut().unwrap(), "{line}").is_err() {
            self.fail(&format!("the program had stopped before `{line}`"));
        }
    }

    /// Sends a line that prints, `state` or `ui`, and returns its answer.
    #[track_caller]
    pub fn ask(&mut self, line: &str) -> Value {
        self.send(line);
        match self.lines.recv_timeout(PATIENCE) {
            Ok(answer) => parse(&answer),
            Err(_) => self.fail(&format!("the program did not answer `{line}`")),
        }
    }

    /// Asks again and again until the answer is a wanted one, and returns that.
    #[track_caller]
    pub fn until(&mut self, line: &str, mut is_wanted: impl FnMut(&Value) -> bool) -> Value {
        let mut answer = Value::Null;
        let found = poll(|| {
            answer = self.ask(line);
            is_wanted(&answer).then_some(())
        });
        if found.is_none() {
            self.fail(&format!("gave up asking `{line}`; the last answer was {answer}"));
        }
        answer
    }

    /// The process's id.
    pub fn pid(&self) -> u32 {
        self.process.0.id()
    }

    /// Ends the script, and waits for the program to exit.
    #[track_caller]
    pub fn finish(mut self) -> Output {
        self.process.0.stdin = None;
        self.wait()
    }

    /// Waits for the program to exit with its script still open, as it should when its window is closed.
    #[track_caller]
    pub fn wait(mut self) -> Output {
        if poll(|| self.process.0.try_wait().unwrap()).is_none() {
            self.fail("the program did not exit");
        }
        self.stop()
    }

    /// Kills the program without warning.
    pub fn kill(mut self) -> Output {
        self.stop()
    }

    fn stop(&mut self) -> Output {
        self.process.kill();
        Output {
            code: self.process.0.wait().unwrap().code().unwrap_or(-1),
            stdout: self.lines.iter().map(|line| line + "\n").collect(),
            stderr: self.stderr.take().map(|reader| reader.join().unwrap()).unwrap_or_default(),
        }
    }

    #[track_caller]
    fn fail(&mut self, why: &str) -> ! {
        let Output { code, stderr, .. } = self.stop();
        panic!("{why} (exit code {code}):\n{stderr}");
    }
}

fn parse(line: &str) -> Value {
    serde_json::from_str(line).unwrap_or_else(|error| panic!("the program printed `{line}`, which isn't JSON: {error}"))
}
