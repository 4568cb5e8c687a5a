//! Playing on a desktop.

use std::{fs, io::Read, process::Stdio};

use super::rig::{Desktop, Process, WHOLE, eventually, shows};
use crate::support::{finish, pentacade};

const PRESENTERS: [&str; 2] = ["software", "pixels"];
/// The inside of the pause menu, which is the same whatever is behind it.
const PAUSE_MENU: [usize; 4] = [240, 128, 160, 104];

#[test]
fn both_presenters_show_the_frame_exactly_at_every_whole_scale() {
    let Some(desktop) = Desktop::start("3840x2160") else { return };
    let stage = desktop.expected("--seed 5", "play shades zen");
    let deal = pentacade(&["shades", "deal", "--seed", "5"], "").stdout;
    let colours: Vec<u32> =
        deal.split(' ').skip(2).take(2).map(|hex| u32::from_str_radix(&hex[1..], 16).unwrap()).collect();
    for presenter in PRESENTERS {
        let _ = fs::remove_dir_all(desktop.data());
        desktop.write_settings("[display]\nscaling = \"whole\"\n");
        let game = desktop
            .launch(&mut desktop.program(&format!("play shades --mode zen --seed 5 --mute --presenter {presenter}")));
        for size in ["1280 720", "640 360", "1001 777", "1921 1080"] {
            eventually(&format!("{presenter} shows the frame at {size}"), || {
                desktop.shell(&format!("xdotool getactivewindow windowmove 40 40 windowsize {size} sleep 0.3"));
                let shot = desktop.screenshot("active");
                format!("{} {}", shot.0, shot.1.len() / shot.0) == size
                    && shows(&shot, &stage, WHOLE)
                    && colours.iter().all(|colour| shot.1.contains(colour))
            });
        }
        desktop.keys("F11");
        desktop.await_picture(&format!("the frame at 4K on {presenter}"), "root", &stage, WHOLE);
        game.terminate();
        let settings = fs::read_to_string(desktop.data().join("settings.toml")).unwrap();
        assert!(settings.contains("fullscreen = true") && settings.contains("window_width = 1921"), "{settings}");
    }
}

#[test]
fn a_storm_of_resizes_does_not_hang_the_gpu_presenter() {
    let Some(desktop) = Desktop::start("1400x900") else { return };
    let lobby = desktop.expected("--seed 1", "");
    let game = desktop.launch(&mut desktop.program("--mute --presenter pixels"));
    desktop
        .shell("for width in $(seq 700 10 1300); do xdotool getactivewindow windowsize $width 720; sleep 0.03; done");
    eventually("the lobby shows at the last size", || {
        desktop.shell("xdotool getactivewindow windowsize 1300 720 sleep 0.5");
        let shot = desktop.screenshot("active");
        shot.0 == 1300 && shows(&shot, &lobby, [160, 12, 320, 56])
    });
    assert_eq!(game.terminate(), "");
}

#[test]
fn blocks_is_played_to_its_end_by_keys_with_sound() {
    let Some(desktop) = Desktop::start_with_sound("1400x900") else { return };
    for (round, presenter) in PRESENTERS.into_iter().enumerate() {
        let game = desktop.launch(&mut desktop.program(&format!("play blocks --presenter {presenter}")));
        eventually("the tune is heard", || desktop.loudness() > 1000);
        eventually("the game is over and its score stored", || {
            desktop.keys("Left x space");
            desktop.stored("scores/blocks.json")["tables"]["marathon"][round]["outcome"]["score"].as_u64() > Some(0)
        });
        assert_eq!(game.terminate(), "");
    }
}

#[test]
fn blocks_is_played_by_pad_and_an_unplug_pauses_it() {
    let Some(desktop) = Desktop::start("1400x900") else { return };
    let paused = desktop.expected("--seed 1", "play blocks; key Escape");
    for (round, presenter) in PRESENTERS.into_iter().enumerate() {
        let mut pads = desktop.pads(&format!("play blocks --presenter {presenter}"));
        pads.run("plug 0; start");
        desktop.await_window();
        pads.run(
            "wait 1000; tap 0 south; stick 0 -1 0; wait 300; stick 0 0 0; wait 100; tap 0 up; down 0 right; unplug 0",
        );
        desktop.await_picture("the pause menu", "active", &paused, PAUSE_MENU);
        pads.run("plug 0; wait 1000; tap 0 start");
        eventually("the game is over and its score stored", || {
            pads.run("tap 0 up; wait 100");
            desktop.stored("scores/blocks.json")["tables"]["marathon"][round].is_object()
        });
        pads.finish();
    }
}

#[test]
fn the_pointer_lands_on_the_right_pixel_on_hidpi_and_rotated_screens() {
    let Some(desktop) = Desktop::start("1920x1920") else { return };
    let deal = pentacade(&["shades", "deal", "--seed", "5"], "").stdout;
    let odd = u32::from_str_radix(&deal.split(' ').nth(3).unwrap()[1..], 16).unwrap();
    for (scale_factor, rotation) in [("1.5", 0), ("2", 90), ("1", 180), ("1", 270)] {
        let _ = fs::remove_dir_all(desktop.data());
        let mut program = desktop.program(&format!(
            "play shades --mode zen --seed 5 --mute --presenter software --fullscreen --rotate {rotation}"
        ));
        let _game = desktop.launch(program.env("WINIT_X11_SCALE_FACTOR", scale_factor));
        eventually(&format!("the odd tile is found at {rotation} degrees"), || {
            // Its very first pixel, since one further up or left is a gap. The window may still be growing, so try again.
            let (width, pixels) = desktop.screenshot("root");
            if let Some(at) = pixels.iter().position(|&pixel| pixel == odd) {
                desktop.shell(&format!("xdotool mousemove {} {} sleep 0.1 click 1 sleep 0.5", at % width, at / width));
            }
            desktop.stored("saves/shades-zen.json")["state"]["cleared"][0]["misses"] == 0
        });
    }
}

#[test]
fn minimising_and_a_suspend_pause_and_closing_saves() {
    let Some(desktop) = Desktop::start("1400x900") else { return };
    let paused = desktop.expected("--seed 1", "play blocks; key Escape");
    let game = desktop.launch(&mut desktop.program("play blocks --mute --presenter software"));
    let window = desktop.shell("xdotool getactivewindow");
    desktop.shell(&format!("xdotool windowminimize --sync {window} sleep 1 windowactivate --sync {window}"));
    desktop.await_picture("the pause menu after minimising", "active", &paused, PAUSE_MENU);
    desktop.keys("Return");
    eventually("play goes on", || !shows(&desktop.screenshot("active"), &paused, PAUSE_MENU));
    game.signal("-STOP");
    desktop.shell("sleep 3.5");
    game.signal("-CONT");
    desktop.await_picture("the pause menu after a suspend", "active", &paused, PAUSE_MENU);
    fs::remove_dir_all(desktop.data().join("saves")).unwrap();
    desktop.keys("alt+F4");
    game.ends_well();
    assert_eq!(desktop.stored("saves/blocks-marathon.json")["ticket"]["mode"], "marathon");

    let game = desktop.launch(&mut desktop.program("play blocks --mute --presenter software"));
    desktop.await_picture("the save, paused", "active", &paused, PAUSE_MENU);
    fs::remove_dir_all(desktop.data().join("saves")).unwrap();
    game.terminate();
    assert_eq!(desktop.stored("saves/blocks-marathon.json")["ticket"]["mode"], "marathon");
}

#[test]
fn an_effect_reaches_the_speaker_at_its_pitch() {
    let Some(desktop) = Desktop::start_with_sound("1400x900") else { return };
    desktop.write_settings("[sound]\nmusic = 0\n");
    let _game = desktop.launch(&mut desktop.program("--presenter software"));
    assert_eq!(desktop.loudness(), 0);
    let mut recorder = desktop.command("parec");
    recorder.args(["-d", "speaker.monitor", "--format=s16le", "--channels=1", "--rate=48000", "--latency-msec=50"]);
    let mut recorder = Process(recorder.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let mut recording = recorder.0.stdout.take().unwrap();
    eventually("the menu's tick, an E5, is heard", || {
        desktop.keys("Right");
        let mut bytes = vec![0; 48_000];
        recording.read_exact(&mut bytes).unwrap();
        let samples: Vec<i16> = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&sample| i16::from_le_bytes(sample))
            .skip_while(|sample| sample.abs() < 500)
            .take(1440)
            .collect();
        // 659 Hz rises through zero about 20 times in 30 ms.
        (19..=20).contains(&samples.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count())
    });
}

#[test]
fn sound_comes_back_after_the_server_is_killed() {
    let Some(desktop) = Desktop::start_with_sound("1400x900") else { return };
    let game = desktop.launch(&mut desktop.program("play shades --mode zen --presenter software"));
    eventually("the tune is heard", || desktop.loudness() > 1000);
    desktop.shell(&format!("kill -KILL {}", desktop.variable("SOUND_SERVER_PID")));
    eventually("the loss is logged", || {
        fs::read_to_string(desktop.data().join("log.txt")).is_ok_and(|log| log.contains("without sound"))
    });
    let _server = Process(desktop.command("sh").args(["-c", desktop.variable("SOUND_SERVER")]).spawn().unwrap());
    eventually("the tune is heard again", || desktop.loudness() > 1000);
    assert_eq!(game.terminate().matches("without sound").count(), 1);
}

#[test]
fn with_no_sound_device_and_no_gpu_it_plays_on_with_one_notice() {
    let Some(desktop) = Desktop::start("1400x900") else { return };
    let mut program = desktop.program("play shades --mode zen --seed 5");
    let game = desktop.launch(program.env("ALSA_CONFIG_PATH", "/dev/null").env("VK_ICD_FILENAMES", "/nonexistent"));
    desktop.await_picture(
        "the game, once the notice has gone",
        "active",
        &desktop.expected("--seed 5", "play shades zen"),
        WHOLE,
    );
    desktop.shell("sleep 2");
    let stderr = game.terminate();
    assert!(stderr.starts_with("pentacade: Playing without sound") && stderr.lines().count() == 1, "{stderr}");

    let refused = finish(desktop.program("--presenter pixels").env("VK_ICD_FILENAMES", "/nonexistent"), "");
    assert!(refused.code == 1 && refused.stderr.contains("--presenter software"), "{}", refused.stderr);
}

#[test]
fn a_pasted_puzzle_is_played_and_f12_keeps_a_screenshot() {
    const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let Some(desktop) = Desktop::start("1400x900") else { return };
    let _game = desktop.launch(&mut desktop.program("play sudoku --mode custom --mute --presenter software"));
    fs::write(desktop.path().join("puzzle"), PUZZLE).unwrap();
    let _owner = Process(
        desktop
            .command("xclip")
            .args(["-quiet", "-selection", "clipboard"])
            .arg(desktop.path().join("puzzle"))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap(),
    );
    eventually("the puzzle is on the clipboard", || desktop.shell("xclip -o -selection clipboard") == PUZZLE);
    desktop.keys("ctrl+v F12");
    eventually("the puzzle is saved", || {
        desktop.stored("saves/sudoku-custom.json")["state"].to_string().replace('0', ".").contains(PUZZLE)
    });
    eventually("a screenshot is written", || {
        fs::read_dir(desktop.data().join("screenshots")).is_ok_and(|mut files| files.next().is_some())
    });
}

#[test]
fn the_doctor_finds_the_display_and_the_sound() {
    let Some(desktop) = Desktop::start_with_sound("1400x900") else { return };
    let report = finish(&mut desktop.program("doctor"), "").stdout;
    for line in ["display: ok: X11", "presenter: ok: ", "audio: ok: ", "pads: ok: ", "data folder: ok: "] {
        assert!(report.contains(line), "{report}");
    }
}
