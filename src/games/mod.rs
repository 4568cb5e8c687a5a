//! The five games, what each gives the console, and what it gets back.
//!
//! Start at [`Game`]. Pause, help, results, scores, saves, replays and credits
//! are the console's, which holds every game as an [`AnyGame`].

pub mod blocks;
pub mod moon;
pub mod review;
pub mod shades;
pub mod sudoku;
pub mod words;

mod action_list;
mod albums;
mod any_game;
mod arcade_form;
mod bout;
mod checks;
mod context;
pub(crate) mod course;
mod dealing;
mod differences;
pub(crate) mod event;
mod game;
mod headway;
mod history;
mod info;
mod medal;
#[cfg(test)]
pub mod medal_trial;
mod memory;
mod menu;
mod mode;
mod notation;
mod own_screen;
mod playback;
mod recording;
mod reports;
mod result;
mod running;
mod seat;
mod seating;
mod session;
mod stand_in;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod transcript;
mod try_out;
mod two_seats;
mod undo_history;
mod verification;
mod with_match;

pub use action_list::{Mark, Piece};
pub use albums::Album;
pub(crate) use albums::album;
pub use any_game::{AnyGame, Dealing, erased};
pub use arcade_form::{ArcadeForm, ArcadeGame, CREDIT_PLATE, Earnings, RUN, SMALL_CREDIT_PLATE};
pub use bout::Bout;
pub use checks::{Checks, Choices};
pub use context::{Audience, Context, Play, Request, View};
pub use dealing::{Deal, Dealer, OwnPuzzles, Scene, deal_at_once, dealt};
pub use event::{Contender, EventCard, POINTS, Penalty, PentathlonEvent, PointsTable};
pub use game::{Game, PlayOf, ViewOf};
pub use headway::Headway;
pub use history::{Best, History, LONG_RUN};
pub use info::{HELP_PICTURE, HelpPage, Info, MINIATURE, SettingsPage};
pub use medal::{Aim, Feat, Measure, Medal, Medals, Metal, Past};
pub use memory::{Afterthought, AnyMemory, Memory, MemoryChange, Offer};
pub use menu::{Inks, MENU_CARD, MENU_PANEL, Menu, MenuCard, RECORDS_BOARD, RECORDS_PLATE};
pub use mode::{Category, Mode, Pace, Ranking, Role};
pub use notation::Notation;
pub use own_screen::{Entrance, MenuScreen, OwnScreen, Visit, Wish};
pub use recording::Recording;
pub use reports::{Motion, Status};
pub use result::{
    Advice, Fact, Figure, PAINTED_PAGE, Page, RESULT_PAGE, RESULT_PICTURE, ResultArt, Side, Summary,
    board as page_board,
};
pub use seat::Seat;
pub use seating::{SEAT_COLOURS, Seating, match_verdict, seat_name, strength_name};
pub use session::{Driver, Picture, Session};
pub use stand_in::Manner;
pub use table::Nesting;
pub use tally::{Streak, Tally};
pub use transcript::{Press, Reading};
pub use try_out::{TRY_OUT, TryOut};
pub(crate) use two_seats::{SeatedBots, TwoSeats};
pub use undo_history::UndoHistory;
pub use with_match::{Pair, with_match};
