//! The picture on screens of every size.

use std::{
    fs,
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
};

use super::rig::{Desktop, Process, eventually};
use crate::support::pentacade;

const PRESENTERS: [&str; 2] = ["software", "pixels"];
/// It stands still until a letter is typed.
const WORDS: &str = "play words --seed 5 --mute";

/// The width and the pixels of a screenshot.
type Shot = (usize, Vec<u32>);
/// An area of the screen: x, y, width, height.
type Picture = [usize; 4];

/// The frame, turned clockwise.
fn turned(frame: Vec<u32>, degrees: usize) -> Shot {
    (0..degrees / 90).fold((640, frame), |(width, pixels), _| {
        let height = pixels.len() / width;
        (height, (0..pixels.len()).map(|at| pixels[(height - 1 - at % height) * width + at / height]).collect())
    })
}

/// The pixels of a side of `length` that lie under the pixel `at`, once that is stretched to `stretched`, and their shares.
fn shares(at: usize, stretched: usize, length: usize) -> impl Iterator<Item = (usize, f64)> {
    let [start, end] = [at, at + 1].map(|edge| (edge * length) as f64 / stretched as f64);
    (start as usize..end.ceil() as usize)
        .map(move |pixel| (pixel, (end.min(pixel as f64 + 1.0) - start.max(pixel as f64)) / (end - start)))
}

/// Whether the picture is the whole frame, each pixel being the mean of what it covers, within rounding.
fn shows_at((width, pixels): &Shot, (frame_width, frame): &Shot, [left, top, w, h]: Picture) -> bool {
    let is_right = |x: usize, y: usize| {
        [0, 8, 16].into_iter().all(|channel| {
            let level = |pixel: u32| f64::from(pixel >> channel & 0xFF);
            let of_row = |row: usize| -> f64 {
                shares(x, w, *frame_width).map(|(column, share)| share * level(frame[row * frame_width + column])).sum()
            };
            let mean: f64 = shares(y, h, frame.len() / frame_width).map(|(row, share)| share * of_row(row)).sum();
            (level(pixels[(top + y) * width + left + x]) - mean).abs() < 2.0
        })
    };
    left + w <= *width && (top + h) * width <= pixels.len() && (0..w * h).all(|at| is_right(at % w, at / w))
}

fn is_black_around((width, pixels): &Shot, [x, y, w, h]: Picture) -> bool {
    let is_inside = |at: usize| (x..x + w).contains(&(at % width)) && (y..y + h).contains(&(at / width));
    pixels.iter().enumerate().all(|(at, &pixel)| pixel == 0 || is_inside(at))
}

fn set_up_cabinet(desktop: &Desktop, display: &str, margin: u8, degrees: usize) {
    let _ = fs::remove_dir_all(desktop.data());
    desktop
        .write_settings(&format!("[display]\n{display}\n[cabinet]\noverscan_percent = {margin}\nrotation = {degrees}"));
}

#[test]
fn both_presenters_fill_a_cabinets_screen_with_the_same_pixels() {
    for (screen, scaling, margin, degrees, picture) in [
        ("1024x768", "auto", 0, 0, [0, 96, 1024, 576]),
        ("1024x768", "whole", 0, 180, [192, 204, 640, 360]),
        ("1366x768", "auto", 0, 0, [43, 24, 1280, 720]),
        ("1366x768", "fit", 0, 0, [0, 0, 1365, 768]),
        ("1920x1080", "auto", 1, 0, [20, 11, 1880, 1058]),
        ("900x1600", "fit", 2, 90, [18, 32, 864, 1536]),
        ("320x240", "whole", 0, 0, [0, 30, 320, 180]),
        ("320x240", "auto", 5, 270, [99, 12, 122, 216]),
    ] {
        let Some(desktop) = Desktop::start(screen) else { return };
        let frame = turned(desktop.expected("--seed 5 --kiosk", "play words"), degrees);
        let [software, gpu] = PRESENTERS.map(|presenter| {
            set_up_cabinet(&desktop, &format!("scaling = \"{scaling}\""), margin, degrees);
            let _game = desktop.launch(&mut desktop.program(&format!("{WORDS} --kiosk --presenter {presenter}")));
            let mut shot = Shot::default();
            eventually(&format!("{presenter} shows {picture:?} on {screen}"), || {
                shot = desktop.screenshot("root");
                is_black_around(&shot, picture) && shows_at(&shot, &frame, picture)
            });
            shot
        });
        assert!(software == gpu, "the presenters differ on {screen}");
    }
}

#[test]
fn both_presenters_draw_the_same_scanlines() {
    let Some(desktop) = Desktop::start("1600x900") else { return };
    for (scaling, margin, lines) in [("whole", 0, 360), ("fit", 0, 360), ("fit", 5, 405)] {
        let launch = |presenter: &str, scanlines: bool| {
            set_up_cabinet(&desktop, &format!("scaling = \"{scaling}\"\nscanlines = {scanlines}"), margin, 0);
            desktop.launch(&mut desktop.program(&format!("{WORDS} --kiosk --presenter {presenter}")))
        };
        let frame = turned(desktop.expected("--seed 5 --kiosk", "play words"), 0);
        let height = if scaling == "whole" { 720 } else { 900 - 18 * usize::from(margin) };
        let picture = [(1600 - height * 16 / 9) / 2, (900 - height) / 2, height * 16 / 9, height];
        let mut plain = Shot::default();
        let game = launch("software", false);
        eventually("the picture shows", || {
            plain = desktop.screenshot("root");
            shows_at(&plain, &frame, picture)
        });
        game.terminate();

        let count_lines = |shot: &Shot| {
            let blue = |shot: &Shot, y: usize| shot.1[y * 1600..][..1600].iter().map(|pixel| pixel & 0xFF).sum::<u32>();
            let rows = picture[1]..picture[1] + height;
            let kept: Vec<_> = rows.map(|y| f64::from(blue(shot, y)) / f64::from(blue(&plain, y))).collect();
            kept.windows(2).filter(|pair| pair[0] >= 0.8 && pair[1] < 0.8).count()
        };
        let mut software = Shot::default();
        let game = launch("software", true);
        eventually(&format!("there are {lines} lines, and the picture is still"), || {
            desktop.shell("sleep 1");
            let before = std::mem::replace(&mut software, desktop.screenshot("root"));
            count_lines(&software) == lines && software == before
        });
        game.terminate();
        let _game = launch("pixels", true);
        eventually("the GPU shows the same", || desktop.screenshot("root") == software);
    }
}

#[test]
fn a_click_on_the_last_pixel_of_the_odd_tile_finds_it_and_one_past_its_seam_does_not() {
    let deal = pentacade(&["shades", "deal", "--seed", "5"], "").stdout;
    let odd = u32::from_str_radix(&deal.split(' ').nth(3).unwrap()[1..], 16).unwrap();
    for (screen, margin, degrees, presenter, picture) in [
        ("1024x768", 0, 0, "pixels", [0, 96, 1024, 576]),
        ("900x1600", 2, 270, "software", [18, 32, 864, 1536]),
        ("480x320", 0, 180, "software", [0, 25, 480, 270]),
    ] {
        let Some(desktop) = Desktop::start(screen) else { return };
        let frame = |script: &str| turned(desktop.expected("--seed 5 --kiosk", script), degrees);
        let first = frame("play shades zen");
        set_up_cabinet(&desktop, "", margin, degrees);
        let arguments = format!("play shades --mode zen --seed 5 --kiosk --mute --presenter {presenter}");
        let _game = desktop.launch(&mut desktop.program(&arguments));
        eventually("the first stage shows", || shows_at(&desktop.screenshot("root"), &first, picture));
        let (width, pixels) = desktop.screenshot("root");
        let last = pixels.iter().rposition(|&pixel| pixel == odd).unwrap();
        let click = |x: usize, y: usize| desktop.shell(&format!("xdotool mousemove {x} {y} sleep 0.1 click 1 sleep 1"));
        // The next stage has other colours.
        let is_first_stage = || desktop.screenshot("root").1[last - 5 * width - 5] == odd;
        click(last % width + 2, last / width);
        click(last % width, last / width + 2);
        assert!(is_first_stage(), "a click beside the tile took it on {screen}");
        click(last % width, last / width);
        eventually(&format!("the tile is taken on {screen}"), || !is_first_stage());
    }
}

/// Waits until all of the frame is on the screen at this size, anywhere, and says where.
fn await_whole_frame(desktop: &Desktop, [w, h]: [usize; 2]) -> Picture {
    let frame = turned(desktop.expected("--seed 5", "play words"), 0);
    let mut found = None;
    eventually(&format!("the frame is on the screen at {w}×{h}"), || {
        let shot = desktop.screenshot("root");
        let corners = (0..shot.1.len()).filter(|&at| shot.1[at] == frame.1[0]);
        found = corners.map(|at| [at % shot.0, at / shot.0, w, h]).find(|&picture| shows_at(&shot, &frame, picture));
        found.is_some()
    });
    found.unwrap()
}

#[test]
fn the_first_window_and_one_from_a_larger_monitor_fit_the_desktop() {
    const PANEL: usize = 48;
    let remembered = "[display]\nwindow_width = 2560\nwindow_height = 1440";
    for (width, height, scale_factor, settings, size) in [
        (1280, 720, 1.0, "", [1052, 592]),
        (1920, 1080, 1.5, "", [1578, 888]),
        (1024, 768, 1.0, "", [928, 522]),
        (1920, 1080, 1.0, remembered, [1692, 952]),
    ] {
        let Some(desktop) = Desktop::start(&format!("{width}x{height}")) else { return };
        desktop.write_settings(settings);
        let mut program = desktop.program(&format!("{WORDS} --presenter software"));
        let _game = desktop.launch(program.env("WINIT_X11_SCALE_FACTOR", scale_factor.to_string()));
        let [_, y, _, h] = await_whole_frame(&desktop, size);
        assert!(y + h + (PANEL as f64 * scale_factor) as usize <= height, "no room for a panel on {width}×{height}");
    }
}

/// False if Weston itself crashed.
fn open_under_weston(scale: usize, size: [usize; 2]) -> bool {
    let Some(desktop) = Desktop::start(&format!("{}x{}", 1280 * scale, 720 * scale)) else { return true };
    desktop.write_settings("[display]\nscaling = \"fit\"");
    let mut weston = desktop.command("weston");
    weston.args("--backend=x11-backend.so --use-pixman --fullscreen --width=1280 --height=720".split(' '));
    weston.args([&format!("--scale={scale}"), "--socket=desk", "--no-config", "--log=/dev/null"]);
    let mut compositor = Process(weston.spawn().unwrap());
    let fits = catch_unwind(AssertUnwindSafe(|| await_window_on_weston(&desktop, size))).is_ok();
    assert!(fits || !compositor.is_running(), "the window does not fit at scale {scale}");
    fits
}

fn await_window_on_weston(desktop: &Desktop, size: [usize; 2]) {
    eventually("Weston listens", || Path::new(desktop.variable("XDG_RUNTIME_DIR")).join("desk").exists());
    // A window that opens before the shell has drawn its panel may be placed under it.
    eventually("Weston's panel and background are up", || {
        let (width, pixels) = desktop.screenshot("root");
        let (panel, background) = (pixels[4 * width + width / 2], pixels[pixels.len() - 1]);
        panel != 0 && background != 0 && panel != background
    });
    let mut program = desktop.program(&format!("{WORDS} --presenter software"));
    let _game = Process(program.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "desk").spawn().unwrap());
    await_whole_frame(desktop, size);
}

/// Weston's software renderer now and then crashes in pixman at scale 2. Only then is it tried again.
#[test]
fn the_first_window_fits_a_wayland_desktop() {
    for (scale, size) in [(1, [1052, 592]), (2, [2104, 1184])] {
        assert!((0..4).any(|_| open_under_weston(scale, size)), "Weston keeps crashing at scale {scale}");
    }
}
