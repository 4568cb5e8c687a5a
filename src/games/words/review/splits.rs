//! How a word splits those that were left into groups, by the marks that each would give it.

use crate::{
    games::{
        review::Version,
        words::{
            layout::review as layout,
            view::tiles::{self, Face},
            wording::in_capitals,
        },
    },
    raster::{Canvas, Ramp, Rect, palette::*},
    rules::words::{
        Round, Word,
        coach::{Row, Share, Sight},
        mark,
    },
    settings::Settings,
    text::words_coach as text,
    ui::{
        format,
        theme::{self, BODY, Icon, LABEL},
    },
};

/// One side of the picture.
struct Side<'a> {
    word: Word,
    is_played: bool,
    ramp: Ramp,
    half: Rect,
    settings: &'a Settings,
}

pub fn draw(canvas: &mut Canvas, round: &Round, row: &Row, version: Version, half: Rect, settings: &Settings) {
    let is_played = version == Version::Played;
    let word = if is_played { row.guess } else { row.best };
    let side = Side { word, is_played, ramp: version.ramp(), half, settings };
    match &row.sights[..] {
        [sight] if round.answers().count() == 1 => side.draw_one(canvas, sight, round),
        sights => side.draw_several(canvas, sights),
    }
}

pub fn draw_unmarked(canvas: &mut Canvas, word: Word, half: Rect) {
    tiles::draw_plain_word(canvas, word, layout::tiles(half, word.len()));
}

impl Side<'_> {
    fn shares<'a>(&self, sight: &'a Sight) -> &'a [Share] {
        if self.is_played { &sight.played } else { &sight.best }
    }

    fn draw_one(&self, canvas: &mut Canvas, sight: &Sight, round: &Round) {
        let (word, shares) = (self.word, self.shares(sight));
        // An evasive round would have answered another word with other marks.
        let has_outcome = self.is_played || round.words_left().is_none() || sight.best == sight.played;
        if has_outcome {
            let (marks, at) = (mark(word.bytes(), sight.answer.bytes()), layout::tiles(self.half, word.len()));
            tiles::draw_small_word(canvas, word, &marks, at, self.settings);
        } else {
            draw_unmarked(canvas, word, self.half);
        }
        let summary = text::Groups { groups: shares.len(), largest: shares[0].words }.text();
        canvas.label(&summary, layout::summary(self.half), BODY.color(WHITE).centered());
        self.draw_strip(canvas, sight, layout::strip(self.half), has_outcome);
        // The group that holds the answer takes the last line, if it is not among the largest.
        let met = shares.iter().skip(layout::GROUP_LINES).find(|share| share.has_answer && has_outcome);
        let largest = shares.iter().take(layout::GROUP_LINES - usize::from(met.is_some()));
        for (line, share) in largest.chain(met).enumerate() {
            self.draw_group(canvas, share, share.has_answer && has_outcome, layout::group_line(self.half, line));
        }
    }

    fn draw_several(&self, canvas: &mut Canvas, sights: &[Sight]) {
        draw_unmarked(canvas, self.word, self.half);
        for (index, sight) in sights.iter().enumerate() {
            let (line, strip) = layout::board(self.half, index);
            let after = self.shares(sight).iter().find(|share| share.has_answer).map_or(0, |share| share.words);
            let (board, before) = (sight.board + 1, sight.words.len());
            let outcome = if self.word == sight.answer {
                text::Found { before }.text()
            } else {
                text::Narrowed { before, after }.text()
            };
            canvas.label(&text::Board { board }.text(), line, LABEL.color(CLOUD));
            self.draw_pips(canvas, sight.answer, layout::board_pips(line));
            canvas.label(&outcome, line, BODY.color(WHITE).right());
            self.draw_strip(canvas, sight, strip, true);
        }
    }

    /// All the words left as one bar, cut into its groups. The answer's stands taller.
    fn draw_strip(&self, canvas: &mut Canvas, sight: &Sight, strip: Rect, has_outcome: bool) {
        let edge = |words: usize| strip.x + (words * strip.w as usize / sight.words.len()) as i32;
        let (mut so_far, mut met) = (0, None);
        for (index, share) in self.shares(sight).iter().enumerate() {
            let piece = Rect { x: edge(so_far), w: edge(so_far + share.words) - edge(so_far), ..strip };
            canvas.fill(piece, if index % 2 == 0 { self.ramp.base } else { self.ramp.dark });
            met = met.or((share.has_answer && has_outcome).then_some(piece));
            so_far += share.words;
        }
        if let Some(piece) = met {
            canvas.fill(Rect { y: piece.y - 2, h: piece.h + 4, w: piece.w.max(1), ..piece }, GOLD);
        }
    }

    fn draw_group(&self, canvas: &mut Canvas, share: &Share, is_met: bool, line: layout::GroupLine) {
        let ink = if is_met { GOLD } else { CLOUD };
        if is_met {
            theme::icon(canvas, Icon::Right, line.arrow, GOLD);
        }
        self.draw_pips(canvas, share.likeliest, line.pips);
        let word = in_capitals(share.likeliest);
        let example = if share.words > 1 { text::AndOthers { word }.text() } else { word };
        canvas.label(&example, line.after_pips(self.word.len()), BODY.color(ink));
        canvas.label(&format::thousands(share.words as u64), line.pips, BODY.color(ink).right());
    }

    fn draw_pips(&self, canvas: &mut Canvas, answer: Word, line: Rect) {
        for (place, mark) in mark(self.word.bytes(), answer.bytes()).into_iter().enumerate() {
            Face::of(Some(mark), self.settings).draw_pip(canvas, layout::pip(line, place));
        }
    }
}
