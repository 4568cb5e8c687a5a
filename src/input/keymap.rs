//! The controls that are in force: the stored bindings, on this keyboard, with Confirm and Back swapped or not.

use super::{
    bindings::Bindings,
    command::{Command, KeyRule, menu},
    event::Button,
    half::Half,
    key::Key,
    layout::Layout,
};

#[derive(Clone, Copy)]
pub struct Keymap<'a> {
    pub bindings: &'a Bindings,
    pub layout: &'a Layout,
    /// Confirm has the buttons that are stored for Back, and Back those for Confirm.
    pub is_swapped: bool,
    /// The half of a shared keyboard that these are the keys of, and the bindings that say where the halves are.
    pub half: Option<(Half, &'a Bindings)>,
}

impl Keymap<'_> {
    /// A key that the player chose is always a place.
    pub fn keys(self, command: Command) -> Vec<Key> {
        if let Some((half, bindings)) = self.half.filter(|_| !command.is_pause()) {
            let stand_ins = self.buttons(command).into_iter().filter_map(|button| half.command_for(button));
            return stand_ins.flat_map(|stand_in| Self { bindings, half: None, ..self }.keys(stand_in)).collect();
        }
        let defaults = command.keys.iter().copied();
        match (self.bindings.chosen_keys(command), command.key_rule) {
            (Some(chosen), KeyRule::SparingLetters) => {
                let spare = Vec::from_iter(chosen.iter().copied().filter(|&key| !self.types_a_letter(key)));
                if spare.is_empty() { defaults.collect() } else { spare }
            }
            (Some(chosen), _) => chosen.to_vec(),
            (None, KeyRule::ByLetter) => defaults.filter_map(|key| self.layout.by_letter(key)).collect(),
            (None, KeyRule::HeldWithDigits) if self.layout.digits_need_shift() => {
                defaults.filter(|key| !key.is_shift()).collect()
            }
            (None, KeyRule::ByPlace | KeyRule::HeldWithDigits | KeyRule::SparingLetters) => defaults.collect(),
        }
    }

    fn types_a_letter(self, key: Key) -> bool {
        self.layout.character(key).is_some_and(|character| character.is_ascii_alphabetic())
    }

    pub fn buttons(self, command: Command) -> Vec<Button> {
        if !command.follows_menu || self.bindings.has_chosen_buttons(command) {
            return self.bindings.buttons(self.holder_of_buttons(command)).to_vec();
        }
        let places = self.places_round_the_menu();
        command.buttons.iter().map(|&button| places[button as usize]).collect()
    }

    /// Whose `key` would be, if two shared the keyboard.
    pub fn half_with(self, key: Key) -> Option<Half> {
        Half::BOTH.into_iter().find(|half| half.commands().iter().any(|&command| self.keys(command).contains(&key)))
    }

    /// The command under which the buttons of `command` are stored.
    pub fn holder_of_buttons(self, command: Command) -> Command {
        match command {
            menu::CONFIRM if self.is_swapped => menu::BACK,
            menu::BACK if self.is_swapped => menu::CONFIRM,
            _ => command,
        }
    }

    /// Where each of [`Button::ALL`] goes, so that South lands on Confirm's
    /// button and East on Back's. What they displace takes their old places.
    fn places_round_the_menu(self) -> [Button; 12] {
        let mut places = Button::ALL;
        for (usual, command) in [(Button::South, menu::CONFIRM), (Button::East, menu::BACK)] {
            let now = self.bindings.buttons(self.holder_of_buttons(command)).first();
            if let Some(displaced) = places.iter().position(|place| Some(place) == now) {
                places.swap(usual as usize, displaced);
            }
        }
        places
    }

    /// Another of `commands` that has come to share one of the controls of `command`.
    pub fn conflict(self, command: Command, commands: &[Command]) -> Option<Command> {
        fn newly_shared<T: PartialEq>([own, others]: [Vec<T>; 2], by_default: [&[T]; 2]) -> bool {
            let was_shared = by_default[0].iter().any(|control| by_default[1].contains(control));
            own.iter().filter(|control| others.contains(control)).count() > usize::from(was_shared)
        }
        commands.iter().copied().filter(|&other| other != command && !menu::may_share_a_key(command, other)).find(
            |&other| {
                newly_shared([self.keys(command), self.keys(other)], [command.keys, other.keys])
                    || newly_shared([self.buttons(command), self.buttons(other)], [command.buttons, other.buttons])
            },
        )
    }
}
