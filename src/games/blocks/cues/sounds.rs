//! What is heard and felt when something happens on a field.

use crate::{
    games::blocks::assets::SOUNDS,
    rules::blocks::{Clear, Happening, Lock, Spin},
    ui::Feedback,
};

const COMBO_SOUNDS: [&str; 6] = ["combo1", "combo2", "combo3", "combo4", "combo5", "combo6"];

pub fn play(happening: &Happening, feedback: &mut Feedback) {
    let name = match happening {
        Happening::Shifted => "shift",
        Happening::Turned(Spin::None) => "turn",
        Happening::Turned(_) => "wedge",
        Happening::Lowered => "lower",
        Happening::Held => "hold",
        Happening::Dropped(..) => "drop",
        Happening::Locked(Lock { clear, .. }) => {
            if let Some(step) = usize::from(clear.combo).min(COMBO_SOUNDS.len()).checked_sub(1) {
                feedback.play(SOUNDS.get(COMBO_SOUNDS[step]));
            }
            match clear {
                Clear { perfect: true, .. } => "perfect",
                Clear { spin: Spin::Mini | Spin::Full, .. } => "spin",
                _ => ["lock", "single", "double", "triple", "quad"][usize::from(clear.lines)],
            }
        }
        Happening::Raised(_) => "rise",
        Happening::LevelUp(_) => "level",
        Happening::Split | Happening::Suggested(_) => "chime",
        Happening::ToppedOut => "topout",
        Happening::Swept | Happening::Undone => "undo",
    };
    feedback.play(SOUNDS.get(name));
}

pub fn rumble_strength(happening: &Happening) -> Option<u8> {
    match happening {
        Happening::Locked(Lock { clear, .. }) if clear.lines > 0 => Some(40 * clear.lines),
        Happening::Raised(_) => Some(140),
        Happening::ToppedOut => Some(255),
        _ => None,
    }
}
