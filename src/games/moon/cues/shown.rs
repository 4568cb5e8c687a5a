//! The round as far as it has been shown, what each step does to it, and how that sounds.

use super::{
    chains::Chains,
    glow::Glow,
    speech::Speech,
    steps::{Announcement, Step, WILDCARD_TICKS},
};
use crate::{
    games::moon::{
        assets::{self, Mood, SOUNDS},
        layout::{card, stage, story},
        wording::{self, Caption},
    },
    raster::{Burst, Particles, Point, Rect, palette::*},
    rules::{
        Ending,
        moon::{Card, Casting, Opponent, Pattern, Round, Side, Wildcard, stars::Star},
    },
    text::{moon as text, sky as sky_text},
    ui::{Banner, Feedback, FlyingText},
};

/// A new card slides into the hand for this long.
pub const SLIDE_TICKS: u32 = 18;
/// A total jumps for this long when points reach it.
pub const JUMP_TICKS: u32 = 12;
/// Points fly to their total in 0.8 s.
const FLIGHT_TICKS: u32 = 48;
/// A lead of this many points shows on both faces.
const TELLING_LEAD: u32 = 6;
const VERDICT_BANNER_TICKS: u32 = 80;
/// A cycle's first card sounds 400 Hz, and each later one a quarter of that more.
const PITCH_STEP: f32 = 0.25;

const DUST: Burst = Burst { count: 10, colors: &[MIST, CLOUD], speed: 1.2, lift: 0.0, gravity: 0.0, life: 18, size: 2 };
pub const STARS: Burst =
    Burst { count: 16, colors: &[GOLD, CREAM, WHITE], speed: 2.6, life: 44, size: 3, ..Burst::SPARKS };
const GLINTS: Burst = Burst { count: 5, ..STARS };
const CONFETTI: Burst = Burst { life: 90, ..Burst::CONFETTI };

/// The pieces of a stolen card's old frame.
const fn shards(owner: Side) -> Burst {
    let colors: &[_] = if matches!(owner, Side::Player) { &[CYAN, ICE, TEAL] } else { &[RED, BLUSH, CRIMSON] };
    Burst { count: 12, colors, speed: 3.0, lift: 1.5, gravity: 0.16, life: 40, size: 4 }
}

#[derive(Clone, Copy, Default)]
pub struct ShownSide {
    pub points: u32,
    pub mood: Mood,
    pub jump_ticks_left: u32,
    /// The slot that the latest card was drawn into.
    pub sliding_slot: usize,
    pub slide_ticks_left: u32,
}

/// Points on their way to a side's total, which counts them when they arrive.
pub struct FlyingPoints {
    pub text: FlyingText,
    side: Side,
    points: u32,
}

#[derive(Default)]
pub struct Shown {
    pub cards: Vec<Option<Card>>,
    /// The cards that a wildcard has taken off the board while it works.
    pub lifted: Vec<(usize, Card)>,
    pub glows: Vec<Glow>,
    pub sides: [ShownSide; 2],
    pub lit_edges: Vec<[usize; 2]>,
    /// The node of the card played last.
    pub latest: Option<usize>,
    pub announcement: Option<Announcement>,
    pub flying_points: Vec<FlyingPoints>,
    /// What the last banner will say. It is worded as the round ends.
    pub verdict: String,
    /// With its centre.
    pub banner: Option<(Banner, Point)>,
    pub particles: Particles,
    /// Who played the card that is being shown.
    pub mover: Option<Side>,
    /// The cards that it has taken from the other side.
    pub taken: Vec<usize>,
    pub has_shut_links: bool,
    pub chains: Chains,
    /// The cards and the state of the links that `chains` were traced from.
    traced: (Vec<Option<Card>>, bool),
    pub speech: Speech,
    /// How many steps the figure has been lit by.
    pub light: usize,
    pub awarded: Vec<Star>,
}

impl Shown {
    pub fn new(round: &Round) -> Self {
        let mut shown = Self {
            has_shut_links: round.position.has_shut_links,
            speech: Speech::new(round),
            cards: round.cards().to_vec(),
            glows: vec![Glow::Dark; round.board.size()],
            sides: Side::BOTH.map(|side| ShownSide { points: round.points(side), ..ShownSide::default() }),
            ..Self::default()
        };
        shown.trace_chains(round);
        shown
    }

    /// Brings [`chains`](Self::chains) up to date, if the cards or the links have changed.
    pub fn trace_chains(&mut self, round: &Round) {
        if (&self.traced.0, self.traced.1) != (&self.cards, self.has_shut_links) {
            let is_open = |edge: &[usize; 2]| !self.has_shut_links || !round.board.ideas.late.contains(edge);
            self.chains = Chains::of(&self.cards, &Vec::from_iter(round.board.edges().iter().copied().filter(is_open)));
            self.traced = (self.cards.clone(), self.has_shut_links);
        }
    }

    /// A side that has nothing to react to shows how the game stands.
    pub fn mood(&self, side: Side) -> Mood {
        let [own, rival] = [side, side.other()].map(|side| &self.sides[side.index()]);
        match own.mood {
            Mood::Calm if own.points >= rival.points + TELLING_LEAD => Mood::Smug,
            Mood::Calm if rival.points >= own.points + TELLING_LEAD => Mood::Worried,
            mood => mood,
        }
    }

    /// Lets both faces go back to how the game stands.
    pub fn end_reactions(&mut self) {
        self.set_moods(Side::Player, Mood::Calm, Mood::Calm);
    }

    /// With those that a wildcard has lifted.
    pub fn cards_owned(&self, side: Side) -> usize {
        let lifted = self.lifted.iter().map(|(_, card)| card);
        self.cards.iter().flatten().chain(lifted).filter(|card| card.owner == Some(side)).count()
    }

    /// Whether points, a banner or particles are moving over the board.
    pub fn has_overlays(&self) -> bool {
        !self.flying_points.is_empty() || self.banner.is_some() || !self.particles.is_empty()
    }

    /// Moves on all but the particles, which are never hurried.
    pub fn tick(&mut self, feedback: &mut Feedback) {
        self.glows.iter_mut().for_each(|glow| *glow = glow.aged());
        self.banner.take_if(|(banner, _)| !banner.tick());
        for side in &mut self.sides {
            side.jump_ticks_left = side.jump_ticks_left.saturating_sub(1);
            side.slide_ticks_left = side.slide_ticks_left.saturating_sub(1);
        }
        for arrived in self.flying_points.extract_if(.., |flying| !flying.text.tick()) {
            let side = &mut self.sides[arrived.side.index()];
            side.points += arrived.points;
            side.jump_ticks_left = JUMP_TICKS;
            feedback.play(SOUNDS.get("points"));
        }
    }

    pub fn begin(&mut self, step: &Step, round: &Round, feedback: &mut Feedback) {
        match *step {
            Step::Fly { side, slot, .. } => {
                let mover = &mut self.sides[side.index()];
                (mover.sliding_slot, mover.slide_ticks_left) = (slot, SLIDE_TICKS);
                (self.mover, self.taken) = (Some(side), Vec::new());
                self.end_reactions();
            }
            Step::Land { node, phase } => {
                (self.cards[node], self.latest) = (Some(Card { phase, owner: None }), Some(node));
                feedback.burst(&mut self.particles, &DUST, stage::board_card(&round.board, node));
                feedback.play(SOUNDS.get("land"));
            }
            Step::Announce(ref announcement) => {
                self.announcement = Some(announcement.clone());
                self.set_moods(announcement.side, Mood::Glad, Mood::Calm);
            }
            Step::LightCard { side, node, index, .. } => {
                self.light(side, node);
                feedback.play(SOUNDS.get("cycle").pitch(1.0 + PITCH_STEP * index as f32));
            }
            Step::LightPaths { side, pattern, ref paths } => self.light_paths(side, pattern, paths, feedback),
            Step::CountCard { side, node, index } => {
                self.light(side, node);
                feedback.play(SOUNDS.get("count").semitones(index as i32));
            }
            Step::Award { side, node, points } => {
                let from = card::points_start(stage::star(&round.board, node));
                let to = stage::score_panel(side).total.center();
                let text = FlyingText::new(format!("+{points}"), GOLD, from, to, FLIGHT_TICKS);
                self.flying_points.push(FlyingPoints { text, side, points });
            }
            Step::Dim => {
                self.lit_edges.clear();
                self.glows.iter_mut().for_each(|glow| *glow = glow.dimmed());
            }
            Step::Steal { side } => self.show_steal(side, round, feedback),
            Step::Spend(wildcard) => self.show_wildcard(Side::Player, wildcard, round, feedback),
            Step::Cast(ref casting) => self.begin_casting(casting, round, feedback),
            Step::Remove { node } => {
                self.cards[node] = None;
                self.latest.take_if(|latest| *latest == node);
                feedback.burst(&mut self.particles, &STARS, stage::board_card(&round.board, node));
                feedback.play(SOUNDS.get("remove"));
            }
            Step::Verdict => self.show_verdict(round, feedback),
            Step::OpenLinks => self.open_links(round, feedback),
            Step::LightFigure => self.light_figure(round, feedback),
            Step::AwardStar(star) => {
                feedback.burst(&mut self.particles, &STARS, Rect::around(story::award(star as usize).0, 8, 8));
                feedback.play(SOUNDS.get("star").semitones([0, 4, 7][self.awarded.len()]));
                self.awarded.push(star);
            }
        }
    }

    pub fn finish(&mut self, step: &Step, round: &Round) {
        match *step {
            // The line that grew towards a cycle's next card stays lit once it gets there.
            Step::LightCard { node, next: Some(next), .. } => self.lit_edges.push([node, next]),
            Step::Steal { side } => self.speech.remark_on_steal(side, round),
            Step::Cast(ref casting) => {
                casting.changes.iter().for_each(|&(node, card)| self.cards[node] = card);
                self.lifted.clear();
            }
            _ => {}
        }
    }

    fn set_moods(&mut self, side: Side, mood: Mood, rivals_mood: Mood) {
        self.sides[side.index()].mood = mood;
        self.sides[side.other().index()].mood = rivals_mood;
    }

    fn light(&mut self, side: Side, node: usize) {
        self.taken.extend(self.cards[node].filter(|card| card.owner == Some(side.other())).map(|_| node));
        self.cards[node] = self.cards[node].map(|card| Card { owner: Some(side), ..card });
        self.glows[node] = self.glows[node].lit();
    }

    fn light_paths(&mut self, side: Side, pattern: Pattern, paths: &[Vec<usize>], feedback: &mut Feedback) {
        paths.iter().flatten().for_each(|&node| self.light(side, node));
        self.lit_edges.extend(paths.iter().flat_map(|path| path.windows(2)).map(|ends| [ends[0], ends[1]]));
        self.lit_edges.sort_unstable();
        self.lit_edges.dedup();
        feedback.play(SOUNDS.get(match pattern {
            Pattern::PhasePair => "pair",
            Pattern::FullMoonPair => "full",
            Pattern::LunarCycle => "cascade",
        }));
    }

    fn show_steal(&mut self, side: Side, round: &Round, feedback: &mut Feedback) {
        self.announcement = Some(Announcement::new(side, Caption::new(text::CHAIN_STEAL, text::CHAIN_STEAL_RULE)));
        self.set_moods(side, Mood::Smug, Mood::Shocked);
        for &node in &self.taken {
            feedback.burst(&mut self.particles, &shards(side.other()), stage::board_card(&round.board, node));
        }
        let is_good_news = side == Side::Player || round.terms.opponent == Opponent::Person;
        feedback.play(SOUNDS.get(if is_good_news { "steal" } else { "stolen" }));
        feedback.rumble(200);
    }

    fn open_links(&mut self, round: &Round, feedback: &mut Feedback) {
        self.has_shut_links = false;
        self.lit_edges.clone_from(&round.board.ideas.late);
        let caption = Caption::new(sky_text::LINKS_OPENED, sky_text::LINKS_OPENED_RULE);
        self.announcement = Some(Announcement::new(Side::Player, caption));
        for &link in &round.board.ideas.late {
            feedback.burst(&mut self.particles, &STARS, Rect::around(stage::link_middle(&round.board, link), 8, 8));
        }
        feedback.play(SOUNDS.get("unlock"));
    }

    fn light_figure(&mut self, round: &Round, feedback: &mut Feedback) {
        (self.light, self.announcement) = (self.light + 1, None);
        if self.light == 1 {
            (0..self.cards.len())
                .for_each(|node| feedback.burst(&mut self.particles, &GLINTS, stage::board_card(&round.board, node)));
            feedback.play(SOUNDS.get("light"));
        }
    }

    fn show_wildcard(&mut self, side: Side, wildcard: Wildcard, round: &Round, feedback: &mut Feedback) {
        let caption = wording::wildcard_in(round, wildcard);
        let ramp = if side == Side::Player { VIOLETS } else { assets::ramp(side) };
        self.banner = Some((Banner::new(caption.title, ramp, WILDCARD_TICKS), stage::MOVE_BANNER));
        self.announcement = Some(Announcement::new(side, caption));
        self.set_moods(side, Mood::Glad, Mood::Upset);
        // Each has its own pitch, and the Moon's are an octave lower.
        feedback.play(SOUNDS.get("wildcard").semitones(wildcard as i32 - 5 - 12 * side.index() as i32));
        feedback.rumble(110);
    }

    fn begin_casting(&mut self, casting: &Casting, round: &Round, feedback: &mut Feedback) {
        self.show_wildcard(casting.side, casting.wildcard, round, feedback);
        // The price may be paid with points that are still in the air.
        self.flying_points.drain(..).for_each(|flying| self.sides[flying.side.index()].points += flying.points);
        let payer = &mut self.sides[casting.side.index()];
        payer.points = payer.points.saturating_sub(casting.paid);
        if casting.paid > 0 {
            let (total, side) = (stage::score_panel(casting.side).total.center(), casting.side);
            let text = FlyingText::new(
                format!("−{}", casting.paid),
                BLUSH,
                total,
                stage::score_panel(side).series_wins,
                FLIGHT_TICKS,
            );
            self.flying_points.push(FlyingPoints { text, side, points: 0 });
        }
        let lift = |&(node, _): &(usize, _)| Some((node, self.cards[node].take()?));
        self.lifted = casting.changes.iter().filter_map(lift).collect();
        self.latest.take_if(|&mut latest| self.cards[latest].is_none());
    }

    fn show_verdict(&mut self, round: &Round, feedback: &mut Feedback) {
        let ending = round.board_ending().unwrap_or(Ending::Tied);
        let (ramp, players_mood, moons_mood, sound) = match ending {
            Ending::Won => (CYANS, Mood::Glad, Mood::Upset, "win"),
            Ending::Lost if round.terms.opponent == Opponent::Person => (REDS, Mood::Upset, Mood::Glad, "win"),
            Ending::Lost => (REDS, Mood::Upset, Mood::Glad, "lose"),
            Ending::Tied => (VIOLETS, Mood::Calm, Mood::Calm, "tie"),
        };
        self.banner = Some((Banner::new(self.verdict.clone(), ramp, VERDICT_BANNER_TICKS), stage::VERDICT_BANNER));
        self.set_moods(Side::Player, players_mood, moons_mood);
        self.speech.take_leave(ending, round);
        feedback.play(SOUNDS.get(sound));
        if ending == Ending::Won {
            feedback.burst(&mut self.particles, &CONFETTI, stage::CONFETTI);
        }
    }
}
