//! Making, changing and choosing players.

use super::state::Arcade;
use crate::arcade::{
    data::{Name, Person, PlayerId},
    medals::Toasts,
    navigation::{PlayerRequest, Reply},
};

impl Arcade {
    /// The name of whoever is playing. A guest has none.
    pub fn player_name(&self) -> Option<&str> {
        self.world.data.player(self.world.data.person()).map(|player| player.name())
    }

    /// Chooses the player of that name, who is made if need be. If that is somebody else, they start in the lobby.
    pub fn choose_player_named(&mut self, name: &Name) -> Result<(), String> {
        let id = self.world.data.find_or_add_player(name)?;
        if self.world.data.person() != Person::Player(id) {
            self.obey(Reply::Home.then(Reply::Player(PlayerRequest::Choose(id))));
            // This lobby was asked for, so a launcher must not take it for the end of a game.
            self.note_launch();
        }
        Ok(())
    }

    pub(super) fn change_players(&mut self, request: PlayerRequest) -> Result<(), String> {
        let before = self.world.data.person();
        match request {
            PlayerRequest::Choose(id) => self.hand_over_to(id),
            PlayerRequest::Add(identity) => {
                let id = self.world.data.add_player(identity)?;
                self.hand_over_to(id);
            }
            PlayerRequest::Change(id, identity) => self.world.data.change_player(id, identity)?,
            PlayerRequest::Remove(id) => {
                self.leave_round();
                self.world.data.remove_player(id)?;
            }
        }
        if self.world.data.person() != before {
            self.toasts = Toasts::default();
        }
        Ok(())
    }

    fn hand_over_to(&mut self, id: PlayerId) {
        self.leave_round();
        self.world.data.choose_player(id);
    }
}
