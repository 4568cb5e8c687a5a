//! Which tune plays, and how loud everything is.

use crate::{
    arcade::{
        cabinet::Presence,
        navigation::Stack,
        options::{
            EFFECTS, MUSIC,
            operator::{ATTRACT_SOUND, VOLUME},
        },
        world::World,
    },
    settings::Setting,
    synth::{self, Cue, tune},
};

static LOBBY_TUNE: synth::Music = tune!("console/tune.txt");

#[derive(Default)]
pub struct Music {
    /// The tune and the two volumes that the mixer was last sent.
    sent: Option<(*const synth::Music, f32, f32)>,
}

impl Music {
    /// The cues that bring the mixer up to date.
    pub fn changes(&mut self, stack: &Stack, world: &World) -> Vec<Cue> {
        let tune = stack.game(world).map_or(&LOBBY_TUNE, |game| game.tune);
        // The ear hears the square as an even scale.
        let gain = |setting: &Setting| (world.settings().get(setting) as f32 / 100.0).powi(2);
        let is_hushed = stack.presence(world) == Presence::Nobody && !world.settings().is_on(&ATTRACT_SOUND);
        let master = match world.cabinet {
            Some(_) if is_hushed => 0.0,
            Some(_) => gain(&VOLUME),
            None => 1.0,
        };
        let (music, effects) = (master * gain(&MUSIC), master * gain(&EFFECTS));
        let wanted = Some((std::ptr::from_ref(tune), music, effects));
        if std::mem::replace(&mut self.sent, wanted) == wanted {
            return Vec::new();
        }
        vec![Cue::Volume { music, effects }, Cue::Music((music > 0.0).then(|| &**tune))]
    }
}
