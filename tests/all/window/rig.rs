//! A private desktop with the real program on it.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
    sync::{Mutex, MutexGuard},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{PROGRAM, finish, has_tools, is_installed, pentacade, project, read_png, read_stored, skip};

/// An area of the frame: x, y, width, height.
pub type Area = [usize; 4];
pub const WHOLE: Area = [0, 0, 640, 360];
/// Its middle, clear of the ivy that sways at its ends.
pub const LOBBY_SIGN: Area = [216, 12, 208, 56];

/// A child that is stopped when the test ends, however that is.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, name: &str) {
        let _ = Command::new("kill").args([name, &self.0.id().to_string()]).status();
    }

    pub fn is_running(&mut self) -> bool {
        self.0.try_wait().unwrap().is_none()
    }

    /// Waits for it to end by itself, with success, and gives its stderr.
    pub fn ends_well(mut self) -> String {
        eventually("the program ends", || !self.is_running());
        let mut stderr = String::new();
        self.0.stderr.take().map(|mut pipe| pipe.read_to_string(&mut stderr));
        let status = self.0.wait().unwrap();
        assert!(status.success(), "{status}: {stderr}");
        stderr
    }

    pub fn terminate(self) -> String {
        self.signal("-TERM");
        self.ends_well()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The rigs end when their input does, and tidy up after themselves.
        if self.0.stdin.take().is_none() && self.is_running() {
            self.signal("-CONT");
            self.signal("-TERM");
        }
        // One that has hung must fail its own test, not stall the rest.
        let start = Instant::now();
        while self.is_running() && start.elapsed() < Duration::from_secs(15) {
            sleep(Duration::from_millis(20));
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Waits for something that real processes are doing. The limit only keeps a failure from hanging.
pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        sleep(Duration::from_millis(50));
    }
}

pub struct Desktop {
    variables: Vec<(String, String)>,
    folder: TempDir,
    _session: Process,
    _one_at_a_time: MutexGuard<'static, ()>,
}

impl Desktop {
    /// Nothing if the tools are missing.
    pub fn start(screen: &str) -> Option<Self> {
        static TURN: Mutex<()> = Mutex::new(());
        let tools = ["Xvfb", "openbox", "xdotool", "xclip", "import", "umockdev-wrapper", "weston"];
        has_tools(&tools).then_some(())?;
        let turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let mut rig = Command::new(project().join("tests/rig/virtual-desktop"));
        rig.env("SCREEN", screen).args([
            "sh",
            "-c",
            "env | grep -E '^(DISPLAY|XDG_RUNTIME_DIR|SOUND_SERVER)'; echo; read -r _",
        ]);
        let mut session = Process(rig.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let lines = BufReader::new(session.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let variables: Vec<_> =
            lines.map_while(|line| line.split_once('=').map(|(name, value)| (name.into(), value.into()))).collect();
        assert!(!variables.is_empty(), "the virtual desktop did not start");
        Some(Self { variables, folder: TempDir::new().unwrap(), _session: session, _one_at_a_time: turn })
    }

    /// A desktop with a speaker to listen to. Nothing where PipeWire stands in for PulseAudio.
    pub fn start_with_sound(screen: &str) -> Option<Self> {
        if is_installed("pipewire-pulse") && !is_installed("pulseaudio") {
            skip("it listens to a private PulseAudio server, and this system has PipeWire in its place");
            return None;
        }
        has_tools(&["pulseaudio", "parec"]).then(|| Self::start(screen))?
    }

    pub fn variable(&self, name: &str) -> &str {
        &self.variables.iter().find(|(known, _)| known == name).unwrap().1
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        for outside in ["WAYLAND_DISPLAY", "PULSE_SERVER", "DBUS_SESSION_BUS_ADDRESS"] {
            command.env_remove(outside);
        }
        command.envs(self.variables.clone()).env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Runs a line of shell, and gives what it printed.
    pub fn shell(&self, line: &str) -> String {
        finish(self.command("sh").args(["-c", line]), "").stdout.trim().into()
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    pub fn write_settings(&self, text: &str) {
        fs::create_dir_all(self.data()).unwrap();
        fs::write(self.data().join("settings.toml"), text).unwrap();
    }

    /// The contents of one of the program's files, or null.
    pub fn stored(&self, name: &str) -> Value {
        read_stored(&self.data().join(name))
    }

    pub fn program(&self, args: &str) -> Command {
        let mut command = self.command(PROGRAM);
        command.args(args.split(' ')).arg("--data-dir").arg(self.data()).stderr(Stdio::piped());
        command
    }

    /// Starts the program, and waits until its window has the keyboard.
    pub fn launch(&self, program: &mut Command) -> Process {
        let process = Process(program.spawn().unwrap());
        self.await_window();
        process
    }

    pub fn await_window(&self) {
        eventually("the window has the focus", || self.shell("xdotool getactivewindow getwindowname") == "Pentacade");
    }

    /// Starts Weston, on the socket `arcade`. It shows its output on the X display, where keys can be sent and pixels read.
    pub fn weston(&self) -> Process {
        let mut weston = self.command("weston");
        weston.args("--backend=x11-backend.so --use-pixman --fullscreen --width=1280 --height=720".split(' '));
        weston.args("--shell=kiosk-shell.so --socket=arcade --no-config --log=/dev/null".split(' '));
        let compositor = Process(weston.spawn().unwrap());
        eventually("Weston listens", || Path::new(self.variable("XDG_RUNTIME_DIR")).join("arcade").exists());
        compositor
    }

    pub fn keys(&self, keys: &str) {
        self.shell(&format!("xdotool key --delay 80 {keys}"));
    }

    /// The width and the pixels of a window, or of `root`.
    pub fn screenshot(&self, window: &str) -> (usize, Vec<u32>) {
        let path = self.folder.path().join("screenshot.png");
        // Given no window, `import` waits for ever for a click on one.
        let mut window = if window == "root" { window.into() } else { String::new() };
        eventually("some window has the focus", || {
            if window.is_empty() {
                window = self.shell("xdotool getactivewindow");
            }
            !window.is_empty()
        });
        self.shell(&format!(
            "import -silent -window {window} -define png:compression-level=0 PNG24:{}",
            path.display()
        ));
        read_png(&path)
    }

    /// The frame that the same program draws for a script, with these options.
    pub fn expected(&self, options: &str, script: &str) -> Vec<u32> {
        let path = self.folder.path().join("expected.png");
        let args: Vec<&str> = options.split(' ').chain(["script", "-"]).collect();
        let ran = pentacade(&args, format!("{}\nwait 600\nshot {}", script.replace(';', "\n"), path.display()));
        assert_eq!(ran.code, 0, "{}", ran.stderr);
        read_png(&path).1
    }

    /// Waits until a window shows `area` of `frame` exactly, at the largest whole scale, centred.
    pub fn await_picture(&self, what: &str, window: &str, frame: &[u32], area: Area) {
        eventually(&format!("the window shows {what}"), || shows(&self.screenshot(window), frame, area));
    }

    /// The loudest sample that the speaker plays in a second or so.
    pub fn loudness(&self) -> i16 {
        let mut recorder = Process(
            self.command("parec")
                .args(["-d", "speaker.monitor", "--format=s16le", "--latency-msec=50"])
                .stderr(Stdio::null())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let mut bytes = Vec::new();
        recorder.0.stdout.take().unwrap().take(4 * 44_100).read_to_end(&mut bytes).unwrap();
        bytes.as_chunks().0.iter().map(|&sample| i16::from_le_bytes(sample).saturating_abs()).max().unwrap_or(0)
    }

    /// Starts the rig of emulated pads round the program. Its `start` launches that.
    pub fn pads(&self, args: &str) -> Pads {
        let mut rig = self.command(project().join("tests/rig/virtual-pad"));
        rig.args(["-", "--", PROGRAM]).args(args.split(' ')).arg("--data-dir").arg(self.data());
        // Playing sound with no sound server can make umockdev abort.
        rig.args((!is_installed("pulseaudio")).then_some("--mute"));
        let mut process = Process(rig.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        Pads { answers: BufReader::new(process.0.stdout.take().unwrap()), process }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

pub fn shows((width, pixels): &(usize, Vec<u32>), frame: &[u32], [x, y, w, h]: Area) -> bool {
    let (width, height) = (*width, pixels.len() / width);
    let scale = (width / 640).min(height / 360);
    let (left, top) = ((width - 640 * scale) / 2, (height - 360 * scale) / 2);
    let row_matches = |row: usize| {
        (x * scale..(x + w) * scale)
            .all(|column| pixels[(top + row) * width + left + column] == frame[row / scale * 640 + column / scale])
    };
    scale > 0 && (y * scale..(y + h) * scale).all(row_matches) && (left + top == 0 || pixels[0] == 0)
}

pub struct Pads {
    process: Process,
    answers: BufReader<ChildStdout>,
}

impl Pads {
    /// Runs lines of the rig's language, separated by `;`, and waits until they are done.
    pub fn run(&mut self, script: &str) {
        writeln!(self.process.0.stdin.as_ref().unwrap(), "{}\nsync", script.replace(';', "\n")).unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        assert_eq!(answer, "synced\n", "the pad rig stopped at `{script}`");
    }

    pub fn finish(mut self) {
        self.process.0.stdin = None;
        self.process.ends_well();
    }
}
