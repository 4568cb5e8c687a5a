//! What to try next, from how the game went.

use crate::{
    games::Advice,
    rules::blocks::{
        Blocks, Goal, Player,
        terms::{HIGHEST_START, STRENGTHS},
    },
    text::blocks as text,
};

/// A stack with this many covered gaps was lost to them.
const MANY_HOLES: u32 = 8;
/// Three rows can be dug in well under this many pieces.
const MANY_PIECES_TO_DIG: u32 = 10;

pub const ADVICE: Advice<Blocks> = Advice {
    tips: &[
        (|game| pupil(game).topped_out && pupil(game).lines() == 0, text::ADVICE_FILL_A_ROW),
        (|game| goal(game) == Goal::Classic && pupil(game).figures.quads == 0, text::ADVICE_CLASSIC_QUADS),
        (|game| goal(game) == Goal::Classic, text::ADVICE_CLASSIC_SLIDE),
        (|game| goal(game) == Goal::Master && pupil(game).topped_out, text::ADVICE_MASTER_HILL),
        (|game| goal(game) == Goal::Master, text::ADVICE_MASTER_GRADE),
        (|game| has_won(game) && matches!(goal(game), Goal::Cpu(..STRENGTHS)), text::ADVICE_STRONGER_OPPONENT),
        (|game| goal(game).is_match() && pupil(game).figures.quads == 0, text::ADVICE_SEND_FOUR),
        (|game| goal(game).is_match() && pupil(game).topped_out, text::ADVICE_CANCEL),
        (|game| goal(game) == Goal::Dig && is_slow_dig(game), text::ADVICE_KEEP_GAP_OPEN),
        (|game| pupil(game).topped_out && pupil(game).hold().is_none(), text::ADVICE_HOLD),
        (|game| pupil(game).topped_out && holes(pupil(game)) >= MANY_HOLES, text::ADVICE_NO_HOLES),
        (|game| pupil(game).topped_out, text::ADVICE_STAY_LOW),
        (
            |game| is_timed(game) && pupil(game).figures.faults > pupil(game).figures.pieces / 4,
            text::ADVICE_FEWER_PRESSES,
        ),
        (is_timed, text::ADVICE_LOOK_AHEAD),
        (|game| pupil(game).figures.quads == 0, text::ADVICE_CLEAR_FOUR),
        (|game| goal(game) == Goal::Marathon && game.terms().level < HIGHEST_START, text::ADVICE_START_HIGHER),
        (|game| pupil(game).figures.spins == 0, text::ADVICE_T_SPIN),
    ],
    otherwise: text::ADVICE_BACK_TO_BACK,
};

fn goal(game: &Blocks) -> Goal {
    game.terms().goal
}

/// Whom the advice is for: the one who plays alone, or the loser of a match between people.
fn pupil(game: &Blocks) -> &Player {
    let loser = game.players().iter().find(|player| goal(game) == Goal::Versus && player.topped_out);
    loser.unwrap_or(&game.players()[0])
}

fn has_won(game: &Blocks) -> bool {
    !game.players()[0].topped_out
}

fn is_timed(game: &Blocks) -> bool {
    goal(game).is_timed()
}

fn is_slow_dig(game: &Blocks) -> bool {
    pupil(game).topped_out || pupil(game).figures.pieces > MANY_PIECES_TO_DIG * game.terms().dig_rows() / 3
}

/// The empty cells that have a tile somewhere above them.
fn holes(player: &Player) -> u32 {
    player.board().0.iter().map(|column| u64::BITS - column.leading_zeros() - column.count_ones()).sum()
}
