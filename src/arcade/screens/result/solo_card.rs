//! The card of a round played alone: its figure, how that compares with the best, and three facts.

use super::{
    layout, numerals,
    show::{Cheer, Show},
};
use crate::{
    arcade::{
        data::Person,
        data::Span,
        round::{CurrentRound, Standing},
        world::World,
    },
    games::{Audience, Fact, Inks, Ranking, Role, Side},
    raster::{Canvas, Rect, Sheet, ease, palette::*, sheet},
    rules::TICKS_PER_SECOND,
    text::{Message, result as text, tables},
    ui::{
        format,
        theme::{self, BODY, HEADING, Icon, TITLE},
    },
};

/// The ribbon of a new best, over the ribbon of anything else.
static RIBBONS: Sheet = sheet!("console/ribbons.png");

pub const FACTS_ON_CARD: usize = 3;
/// The meter is filled in this many steps.
const METER_STEPS: u64 = 1000;

pub fn points(points: u64) -> String {
    format::thousands(points)
}

pub fn time(ticks: u64) -> String {
    format::stopwatch(ticks.try_into().unwrap_or(u32::MAX))
}

pub fn draw_figure(
    round: &CurrentRound,
    caption: &str,
    total: u64,
    word: fn(u64) -> String,
    show: &Show,
    canvas: &mut Canvas,
) {
    let info = round.game.info();
    canvas.label(caption, layout::CAPTION, BODY.color(info.menu.inks.quiet).centered());
    numerals::draw(canvas, info.result.numerals, &word(show.counted(total)), &word(total), layout::FIGURE);
}

pub fn draw_against(round: &CurrentRound, sides: [Side; 2], show: &Show, canvas: &mut Canvas) {
    let (info, longest) = (round.game.info(), points(sides[0].score.max(sides[1].score)));
    for (index, side) in sides.into_iter().enumerate() {
        let [figure, caption] = layout::against(index);
        canvas.label(&side.name, caption, BODY.color(info.menu.inks.quiet).centered());
        numerals::draw(canvas, info.result.numerals, &points(show.counted(side.score)), &longest, figure);
    }
    canvas.fill_rounded(layout::FIGURE_DASH, info.menu.inks.quiet);
}

pub fn draw_under_figure(round: &CurrentRound, facts: &[Fact], show: &Show, world: &World, canvas: &mut Canvas) {
    let Some(standing) = round.standing() else { return };
    let inks = round.game.info().menu.inks;
    let (body, quiet) = (BODY.color(inks.body).centered(), BODY.color(inks.quiet).centered());
    let wording = Wording { ranking: round.session.mode().ranking, is_own: world.data.person() != Person::Guest };
    let (ribbon, comparison) = wording.of(standing, show.cheer);
    if let Standing::Short { now, best } = standing
        && wording.ranking != Ranking::Margin
    {
        canvas.label(&wording.best(best), layout::BEST, quiet);
        let steps = (u128::from(now.min(best)) * u128::from(METER_STEPS) / u128::from(now.max(best))) as u64;
        theme::meter(canvas, layout::METER, show.counted(steps) as f32 / METER_STEPS as f32, GOLDS);
        theme::icon(canvas, Icon::Star, layout::METER_STAR, inks.heading);
    }
    if show.has_counted() {
        ribbon.into_iter().for_each(|words| match show.cheer {
            Cheer::Gentle => draw_kind_word(words, inks, canvas),
            Cheer::Win | Cheer::Record => draw_ribbon(words, show, canvas),
        });
        canvas.label(&BODY.shorten(&comparison, layout::CARD.w), layout::COMPARISON, body);
        canvas.label(&notes(round, world), layout::NOTES, quiet);
    }
    canvas.blend(layout::RULE, inks.quiet, 90);
    for (fact, [caption, value]) in facts.iter().zip(layout::facts(facts.len().min(FACTS_ON_CARD))) {
        canvas.label(&fact.caption, caption, quiet);
        canvas.label(&HEADING.shorten(&fact.value, value.w), value, HEADING.color(inks.body).plain().centered());
    }
}

/// A loss has no ribbon: its words stand between two rules.
fn draw_kind_word(words: Message, inks: Inks, canvas: &mut Canvas) {
    let (style, middle) = (HEADING.color(inks.heading).plain().centered(), layout::RIBBON_TEXT.center());
    canvas.label(&words, layout::RIBBON_TEXT, style);
    for side in [-1, 1] {
        let inner = middle.offset(side * (style.width(&words) / 2 + 10), 0);
        canvas.blend(Rect::around(inner.offset(side * 20, 0), 40, 1), inks.quiet, 140);
        canvas.disc(inner, 2, inks.heading);
    }
}

/// It unrolls from its middle.
fn draw_ribbon(words: Message, show: &Show, canvas: &mut Canvas) {
    let (area, is_record) = (layout::RIBBON, show.cheer == Cheer::Record);
    let canvas = &mut canvas.clipped(Rect::around(area.center(), ease::mix(0, area.w, show.unrolled()), area.h));
    canvas.sprite(RIBBONS.cell(area.w, area.h, 0, (!is_record).into()), area.origin());
    let style = if is_record { TITLE.color(CREAM).shadow(WINE) } else { TITLE.shadow(INDIGO) };
    canvas.label(&words, layout::RIBBON_TEXT, style);
}

/// Its place in the top ten, the streak that it adds to, and whether it had help or was a purist's.
fn notes(round: &CurrentRound, world: &World) -> String {
    let (mode, records) = (round.session.mode(), world.data.records(round.game.info()));
    let place = records.listing_of(mode, round.header.id, world.today).map(|(span, rank, entry)| {
        let (place, initials) = (rank + 1, entry.initials.trim_matches('-'));
        let note = match span {
            Span::Today => tables::PlaceToday { place, initials }.text(),
            Span::Week => tables::PlaceThisWeek { place, initials }.text(),
            Span::AllTime => text::Place { place, initials }.text(),
        };
        note.trim_end().to_owned()
    });
    let help = round.session.rules().outcome().filter(|outcome| outcome.assisted).map(|_| text::HAD_HELP.into());
    let purist = round.summary.as_ref().filter(|summary| summary.is_purist).map(|_| text::PURIST.into());
    let notes = Vec::from_iter([place, streak(round, world), help.or(purist)].into_iter().flatten());
    // All three do not always fit, and the last page has the streak too.
    let whole = notes.join(" · ");
    if BODY.width(&whole) <= layout::CARD.w { whole } else { [&notes[0][..], &notes[notes.len() - 1]].join(" · ") }
}

/// The days or the wins in a row that this round has added to, from the second on.
pub fn streak(round: &CurrentRound, world: &World) -> Option<String> {
    let count =
        Some(world.context(round, Audience::Player).streak.now).filter(|&now| now > 1 && round.header.ranked)?;
    match round.session.mode().role {
        Role::Daily => Some(text::DaysInARow { count }.text()),
        _ if round.session.mode().cannot_be_lost => None,
        _ => Some(text::WinsInARow { count }.text()),
    }
}

/// Puts a [`Standing`] into words.
#[derive(Clone, Copy)]
pub struct Wording {
    pub ranking: Ranking,
    /// A cabinet's guest has no best, and is compared with the top of the table.
    pub is_own: bool,
}

impl Wording {
    /// What goes on the ribbon, if there is one, and the sentence under it.
    pub fn of(self, standing: Standing, cheer: Cheer) -> (Option<Message>, String) {
        let (is_time, is_tries) = (self.ranking == Ranking::Time, self.ranking == Ranking::Fewest);
        let best_or = |best: Option<u64>, otherwise: Message| best.map_or(otherwise.into(), |best| self.best(best));
        let (ribbon, sentence) = match standing {
            Standing::Unranked if cheer == Cheer::Gentle => (text::GOOD_TRY, text::JUST_FOR_FUN.into()),
            Standing::Unranked => (text::WELL_DONE, text::JUST_FOR_FUN.into()),
            Standing::Practice { best } => (text::PRACTICE, best_or(best, text::DOES_NOT_COUNT)),
            Standing::Unmeasured { best } => (text::GOOD_TRY, best_or(best, text::NO_BEST_YET)),
            Standing::NewBest { now, .. } if self.ranking == Ranking::Margin && cheer == Cheer::Gentle => {
                (text::GOOD_TRY, text::BoutInDefeat { now: self.ranking.show(now) }.text())
            }
            Standing::NewBest { best, .. } if self.ranking == Ranking::Margin => {
                (text::NEW_BEST, text::BoutBeaten { best: self.ranking.show(best) }.text())
            }
            Standing::Short { best, .. } if self.ranking == Ranking::Margin => {
                (if cheer == Cheer::Gentle { text::GOOD_TRY } else { text::WELL_DONE }, self.best(best))
            }
            Standing::NewBest { now, best } if self.ranking == Ranking::Boards => {
                (text::NEW_BEST, text::BoardsMore { boards: now - best }.text())
            }
            Standing::Short { now, best } if self.ranking == Ranking::Boards => {
                return (None, text::BoardsShort { boards: best - now }.text());
            }
            Standing::First if is_tries => (text::FIRST_TIME, text::NOW_BEAT_IT.into()),
            Standing::NewBest { now, best } if is_tries => {
                (text::NEW_BEST, text::TriesFewer { tries: best - now }.text())
            }
            Standing::Short { now, best } if is_tries => return (None, text::TriesOver { tries: now - best }.text()),
            Standing::First if cheer == Cheer::Gentle => (text::GOOD_TRY, text::NOW_BEAT_IT.into()),
            Standing::NewBest { now, best } if cheer == Cheer::Gentle && !is_time => {
                (text::GOOD_TRY, text::BestInDefeat { points: now - best }.text())
            }
            Standing::First if is_time => (text::FIRST_TIME, text::NOW_BEAT_IT.into()),
            Standing::First => (text::FIRST_SCORE, text::NOW_BEAT_IT.into()),
            Standing::NewBest { now, best } if is_time => (text::NEW_BEST, text::Faster { gap: gap(now, best) }.text()),
            Standing::NewBest { now, best } => (text::NEW_BEST, text::PointsMore { points: now - best }.text()),
            Standing::FirstUnaided => (text::NEW_BEST, text::FIRST_WITHOUT_HELP.into()),
            Standing::Assisted { best } => (text::WELL_DONE, text::BestWithoutHelp { best: time(best) }.text()),
            Standing::Equal { best } => (text::EQUAL_BEST, self.best(best)),
            Standing::Short { now, best } if is_time => return (None, text::Slower { gap: gap(now, best) }.text()),
            Standing::Short { now, best } => return (None, text::PointsShort { points: best - now }.text()),
        };
        (Some(ribbon), sentence)
    }

    fn best(self, best: u64) -> String {
        let best = self.ranking.show(best);
        if self.is_own { text::YourBest { best }.text() } else { text::BestHere { best }.text() }
    }
}

/// The difference between two times as they are shown, so that a player who checks the sum finds it right.
fn gap(one: u64, other: u64) -> String {
    let [one, other] = [one, other].map(|ticks| ticks * 100 / u64::from(TICKS_PER_SECOND));
    let hundredths = one.abs_diff(other);
    match hundredths / 100 {
        seconds @ ..60 => text::Seconds { seconds: format!("{seconds}.{:02}", hundredths % 100) }.text(),
        seconds => format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, hundredths % 100),
    }
}
