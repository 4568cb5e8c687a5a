//! What the tests share: running scripts and the program, golden frames, outside data.

use std::{
    fs::{self, File},
    io::{BufReader, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use pentacade::Console;
use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pentacade");

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Runs `script` (`;` also ends a line) and returns the state that it leaves.
pub fn run(console: &mut Console, script: &str) -> Value {
    let printed = console.run(&format!("{}\nstate", script.replace(';', "\n"))).unwrap();
    serde_json::from_str(printed.lines().last().unwrap()).unwrap()
}

pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Runs the program with `input` on its stdin.
pub fn pentacade(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(Command::new(PROGRAM).args(args), input)
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran { code: output.status.code().unwrap(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

/// Says that a check did not run. It bypasses the harness, which hides the output of passing tests.
pub fn skip(what: &str) {
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    let _ = writeln!(std::io::stderr(), "SKIPPED {test}: {what}");
}

/// A file of outside answers, in the folder that `PENTACADE_REFERENCE` names.
pub fn reference(name: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PENTACADE_REFERENCE").map(|folder| Path::new(&folder).join(name));
    match &path {
        Some(path) => assert!(path.exists(), "{} is missing", path.display()),
        None => skip(&format!("set PENTACADE_REFERENCE to a folder that holds {name}")),
    }
    path
}

/// A PNG's width and its pixels, each `0x00RRGGBB`.
pub fn read_png(path: &Path) -> (usize, Vec<u32>) {
    let mut decoder = png::Decoder::new(BufReader::new(
        File::open(path).unwrap_or_else(|error| panic!("{}: {error}", path.display())),
    ));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    let pixels = bytes.chunks(info.color_type.samples()).map(|rgb| u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]]));
    (info.width as usize, pixels.collect())
}

/// Compares the screen with `tests/golden/NAME.png`. `BLESS=1` writes it instead.
pub fn golden(console: &mut Console, name: &str) {
    let expected = project().join("tests/golden").join(name).with_extension("png");
    let shoot = |console: &mut Console, path: &Path| {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        console.run(&format!("shot {}", path.display())).unwrap();
    };
    if std::env::var_os("BLESS").is_some() {
        return shoot(console, &expected);
    }
    if console.frame() != read_png(&expected).1 {
        let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension("png");
        shoot(console, &actual);
        panic!("{} differs from {}; if it is right, run again with BLESS=1", actual.display(), expected.display());
    }
}

pub fn is_installed(tool: &str) -> bool {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(tool).exists())
}

/// Whether these programs are installed. Under `scripts/test` they must be.
pub fn has_tools(tools: &[&str]) -> bool {
    let Some(missing) = tools.iter().find(|tool| !is_installed(tool)) else { return true };
    assert!(std::env::var_os("PENTACADE_REQUIRE_TOOLS").is_none(), "{missing} is not installed");
    skip(&format!("{missing} is not installed; scripts/test installs it"));
    false
}

/// The `data` of a stored file, or null if there is no such file.
pub fn read_stored(path: &Path) -> Value {
    fs::read(path).map_or(Value::Null, |bytes| serde_json::from_slice::<Value>(&bytes).unwrap()["data"].take())
}

/// Writes a stored file with a right checksum, as a forger would.
pub fn write_stored(path: &Path, format: &str, data: &Value) {
    write_version(path, format, 1, data);
}

/// Changes the `data` of a stored file, and keeps its format and version.
pub fn edit_stored(path: &Path, change: impl FnOnce(&mut Value)) {
    let mut file: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    change(&mut file["data"]);
    write_version(path, file["format"].as_str().unwrap(), file["version"].as_u64().unwrap(), &file["data"]);
}

pub fn write_version(path: &Path, format: &str, version: u64, data: &Value) {
    let crc32 = crc32fast::hash(data.to_string().replace(' ', "").as_bytes());
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(
        path,
        serde_json::json!({"format": format, "version": version, "crc32": crc32, "data": data}).to_string(),
    )
    .unwrap();
}

/// Enough guesses to lose at Words, all from the middle row of its keyboard.
pub const HOME_ROW_WORDS: [&str; 6] = ["flash", "flask", "slash", "salad", "shall", "glass"];

/// A script that guesses one of [`HOME_ROW_WORDS`] by stick. The cursor starts on G, and comes back to it.
pub fn guess_by_stick(word: &str) -> String {
    let column = |letter: char| "asdfghjkl".find(letter).unwrap();
    let steer = |from: char, to: char| {
        format!("pad 0 {};", if column(to) < column(from) { "left" } else { "right" })
            .repeat(column(to).abs_diff(column(from)))
    };
    let keys = Vec::from_iter(format!("g{word}").chars());
    let typing = String::from_iter(keys.windows(2).map(|pair| steer(pair[0], pair[1]) + "pad 0 south;"));
    // A full row takes the cursor to Enter, and the guess brings it back.
    typing + "pad 0 south;" + &steer(keys[word.len()], 'g')
}
