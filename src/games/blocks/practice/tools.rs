//! Does what each button and arrow stands for, whichever device pressed it.

use super::{
    reading,
    remark::Remark,
    targets::{Dial, Tool},
};
use crate::{
    games::{
        Play, Request,
        blocks::{
            controls::coach::Coach,
            info::practice::{FEED, GRAVITY},
        },
    },
    rules::blocks::{
        fumen::FumenError,
        practice::{Edit, Feed, Practice, PracticeAction, PracticeRefusal},
    },
};

#[derive(Default)]
pub struct Desk {
    pub remark: Remark,
    coach: Coach,
}

impl Desk {
    /// Says whether the rules allowed it, and if not, why.
    pub fn act(&mut self, action: PracticeAction, play: &mut Play<Practice>) -> bool {
        (self.remark, self.coach) = Default::default();
        let result = play.act(action);
        if let Some(refusal) = result.err().filter(|&refusal| refusal != PracticeRefusal::NoChange) {
            self.refuse(refusal, play);
        }
        result.is_ok()
    }

    pub fn use_tool(&mut self, tool: Tool, play: &mut Play<Practice>) {
        let action = match tool {
            Tool::Editor => return self.set_editing(!play.rules().is_editing(), play),
            Tool::Hint => {
                self.set_editing(false, play);
                play.feedback.beep("move");
                return self.coach.ask(play.rules().game());
            }
            Tool::Paste => return play.request(Request::Paste),
            Tool::CopyBoard => return self.copy(play.rules().fumen_of_board(), play),
            Tool::CopyMoves => return self.copy(play.rules().fumen_of_moves(), play),
            Tool::Undo => PracticeAction::Undo,
            Tool::Redo => PracticeAction::Redo,
            Tool::Retry => PracticeAction::Retry,
            Tool::Reshuffle => PracticeAction::Reshuffle,
            Tool::Clear => PracticeAction::Edit(Edit::Clear),
            Tool::Mirror => PracticeAction::Edit(Edit::Mirror),
        };
        self.act(action, play);
        if matches!(tool, Tool::Retry | Tool::Reshuffle) {
            self.set_editing(false, play);
        }
    }

    pub fn set_editing(&mut self, is_editing: bool, play: &mut Play<Practice>) {
        if is_editing != play.rules().is_editing() && self.act(PracticeAction::Editing(is_editing), play) {
            play.feedback.beep(if is_editing { "confirm" } else { "back" });
        }
    }

    /// Pages wrap round, as the kinds of garbage do.
    pub fn turn(&mut self, dial: Dial, direction: i32, play: &mut Play<Practice>) {
        let room = play.rules();
        let action = match (dial, room.book()) {
            (Dial::Gravity, _) => PracticeAction::Gravity(GRAVITY.stepped(room.gravity().into(), direction) as u8),
            (Dial::Feed, _) => PracticeAction::Feed(Feed::ALL[FEED.stepped(room.feed() as i32, direction) as usize]),
            (Dial::Page, Some((pages, page))) => {
                PracticeAction::Page((page as i32 + direction).rem_euclid(pages.len() as i32) as usize)
            }
            (Dial::Page, None) => return,
        };
        if self.act(action, play) && dial != Dial::Page {
            play.feedback.beep("adjust");
        }
    }

    pub fn paste(&mut self, pasted: &str, play: &mut Play<Practice>) {
        match reading::action_for(pasted, play.rules()) {
            Ok(action) => _ = self.act(action, play),
            Err(error) => self.refuse(error.into(), play),
        }
    }

    /// Lets the bot think about a hint that was asked for.
    pub fn think(&mut self, play: &mut Play<Practice>) {
        if let Some(piece) = self.coach.think(play.rules().game()) {
            play.act(PracticeAction::Suggest(piece)).ok();
        }
    }

    fn copy(&mut self, fumen: Result<String, FumenError>, play: &mut Play<Practice>) {
        match fumen {
            Ok(text) => play.request(Request::Copy(text)),
            Err(error) => self.refuse(error.into(), play),
        }
    }

    fn refuse(&mut self, refusal: PracticeRefusal, play: &mut Play<Practice>) {
        self.remark = Remark::about(refusal);
        play.feedback.beep("refuse");
    }
}
