//! A private X server with the game on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

pub const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");
/// Only so that a broken game fails instead of hanging.
const PATIENCE: Duration = Duration::from_secs(120);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Screen {
    display: String,
    _server: Process,
}

impl Screen {
    /// `scripts/test` installs Xvfb. Without it these tests are skipped.
    pub fn start() -> Option<Screen> {
        let flags = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"];
        let Ok(mut server) = Command::new("Xvfb").args(flags).stdout(Stdio::piped()).spawn() else {
            eprintln!("skipped: there is no Xvfb");
            return None;
        };
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Some(Screen { display: format!(":{}", number.trim()), _server: Process(server) })
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("XDG_CONFIG_HOME", self.home()).env("LANGUAGE", "en");
        command.env("ALSA_CONFIG_PATH", self.home().join("alsa.conf"));
        command
    }

    /// Without this there is no sound device.
    pub fn plug_in_a_silent_speaker(&self) {
        fs::create_dir_all(self.home()).unwrap();
        fs::write(self.home().join("alsa.conf"), "pcm.default { type null }").unwrap();
    }

    fn home(&self) -> PathBuf {
        let name = format!("window-{}-{}", std::process::id(), &self.display[1..]);
        PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        fs::remove_dir_all(self.home()).ok();
    }
}

pub struct Desk {
    game: Process,
    screen: Screen,
    announcements: Receiver<String>,
}

impl Desk {
    /// Starts the game in a small window, which is quick to draw in software.
    pub fn open(flags: &[&str]) -> Option<Desk> {
        Screen::start().map(|screen| Desk::on(screen, flags))
    }

    pub fn on(screen: Screen, flags: &[&str]) -> Desk {
        let mut command = screen.command(PARLOUR);
        command.args(flags).arg("--announce").env("WINIT_X11_SCALE_FACTOR", "1");
        let mut game = command.stdout(Stdio::piped()).spawn().unwrap();
        let (sender, announcements) = channel();
        let output = BufReader::new(game.stdout.take().unwrap());
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        let mut desk = Desk { game: Process(game), screen, announcements };
        desk.hear("Your turn");
        let find = ["search", "--sync", "--onlyvisible", "--name", "^Owl's Parlour$"];
        let place = ["windowmove", "%1", "0", "0", "windowsize", "--sync", "%1", "640", "360"];
        desk.xdotool(&[&find[..], &place, &["windowfocus", "--sync", "%1"]].concat());
        desk.round_trip();
        desk
    }

    /// Waits until the game has drawn the window at its present size, by asking for a hint.
    fn round_trip(&mut self) {
        for _ in 0..2 {
            self.xdotool(&["key", "F1"]);
            self.hear("");
        }
    }

    fn xdotool(&self, arguments: &[&str]) {
        assert!(self.screen.command("xdotool").args(arguments).status().unwrap().success());
    }

    pub fn click(&self, [x, y]: [u32; 2]) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]);
    }

    pub fn type_and_enter(&self, text: &str) {
        self.xdotool(&["type", text]);
        self.xdotool(&["key", "Return"]);
    }

    /// Waits until the game has a stream open on the sound device, or has none.
    pub fn wait_for_stream(&self, is_open: bool) {
        let has_stream = || {
            let threads = fs::read_dir(format!("/proc/{}/task", self.game.0.id())).unwrap();
            let mut names = threads.flatten().flat_map(|it| fs::read(it.path().join("comm")));
            names.any(|name| name.starts_with(b"cpal"))
        };
        let began = Instant::now();
        while has_stream() != is_open {
            assert!(began.elapsed() < PATIENCE, "the stream's being open never became {is_open}");
            thread::sleep(Duration::from_millis(50));
        }
    }

    /// The next announcement that starts with `start`.
    pub fn hear(&mut self, start: &str) -> String {
        let mut lines = std::iter::from_fn(|| self.announcements.recv_timeout(PATIENCE).ok());
        lines.find(|line| line.starts_with(start)).unwrap_or_else(|| panic!("never heard {start}"))
    }
}
