//! The list of a game's kept replays. It is read a few files a tick, and only the opening of each.

use super::{scope::Scope, watching};
use crate::{
    arcade::{
        data::{KeptReplay, Label, Person, PlayerId},
        navigation::Reply,
        screens::replay::ReplayScreen,
        world::World,
    },
    games::{Category, Info, Mode, Role},
    store::Fault,
    text::records as text,
};

const FILES_A_TICK: usize = 8;
/// The subject that takes in every mode.
const ALL_MODES: &str = "";

pub enum Contents {
    Labelled(Box<Label>),
    /// It is long, and only reading all of it would tell.
    Unlabelled,
    Damaged,
    Newer,
}

pub struct Played {
    pub file: KeptReplay,
    pub contents: Contents,
}

impl Played {
    pub fn label(&self) -> Option<&Label> {
        if let Contents::Labelled(label) = &self.contents { Some(label) } else { None }
    }

    fn mode(&self) -> Option<&str> {
        self.label().map(|label| label.header.mode.as_str()).or(self.file.mode())
    }

    pub fn is_of(&self, person: Person) -> bool {
        self.label().is_some_and(|label| host_of(label) == person || label.header.seats.contains(&person))
    }
}

/// The first player took over all that was stored before there were players.
pub fn host_of(label: &Label) -> Person {
    label.header.host.unwrap_or(Person::Player(PlayerId::FIRST))
}

#[derive(Default)]
pub struct Recent {
    /// The newest is last.
    unread: Vec<KeptReplay>,
    /// The player's own first, and each part from the newest back.
    played: Vec<Played>,
}

pub fn subjects(info: &'static Info) -> Vec<Category> {
    let modes = info.modes.iter().filter(|mode| mode.role != Role::Tutorial).map(Mode::category);
    [Category::new(ALL_MODES, text::ALL_MODES, &info.modes[0])].into_iter().chain(modes).collect()
}

impl Recent {
    pub fn of(info: &Info, world: &World) -> Self {
        let mut unread = world.data.replays.list();
        unread.retain(|file| file.game().is_none_or(|game| game == info.id));
        let mut recent = Self { unread, played: Vec::new() };
        recent.read_more(info, world);
        recent
    }

    pub fn is_read(&self) -> bool {
        self.unread.is_empty()
    }

    pub fn read_more(&mut self, info: &Info, world: &World) {
        let next = self.unread.split_off(self.unread.len().saturating_sub(FILES_A_TICK));
        for file in next.into_iter().rev() {
            let contents = match world.data.replays.label(&file) {
                Ok(label) => label.map(Box::new).map_or(Contents::Unlabelled, Contents::Labelled),
                Err(Fault::Newer(_)) => Contents::Newer,
                Err(Fault::Damaged(_) | Fault::Unreadable(_)) => Contents::Damaged,
            };
            self.played.extend(Some(Played { file, contents }).filter(|played| belongs(played, info, world)));
        }
        self.played.sort_by_key(|played| !played.is_of(world.data.person()));
    }

    pub fn rows(&self, subject: Category) -> Vec<&Played> {
        self.played.iter().filter(|played| subject.id == ALL_MODES || played.mode() == Some(subject.id)).collect()
    }

    /// Damage that the opening of a file did not show is noted now.
    pub fn watch(&mut self, scope: Scope, row: usize) -> Reply {
        let Some(name) = self.rows(scope.subject).get(row).map(|played| played.file.name.clone()) else {
            return Reply::Nothing;
        };
        watching::watch(Some(&name), scope.world).unwrap_or_else(|reason| {
            let is_it = |played: &&mut Played| played.file.name == name && !matches!(played.contents, Contents::Newer);
            self.played.iter_mut().filter(is_it).for_each(|played| played.contents = Contents::Damaged);
            ReplayScreen::refuse(reason)
        })
    }
}

/// Where players may not handle files, they are shown neither broken ones nor those of a desktop that shares the folder.
fn belongs(played: &Played, info: &Info, world: &World) -> bool {
    let sees_all = world.policy().may_see_every_replay;
    match played.label() {
        Some(label) => label.header.game == info.id && (sees_all || label.header.host.and_then(Person::id).is_none()),
        None => sees_all && played.file.game().is_some(),
    }
}
