//! What each beat does to the picture, and how it sounds.

use super::{DRAW_TICKS, Glow, Show};
use crate::{
    games::moon::{
        art::{self, Mood},
        cues::{self, Beat, SOUNDS},
        layout, words,
    },
    raster::{Burst, palette::*},
    rules::{
        Ending, Rules,
        moon::{Card, Opponent, Pattern, Round, Side, Wildcard},
    },
    ui::{Banner, Feedback, FlyingText},
};

/// Points fly to their total in 0.8 s.
const FLIGHT_TICKS: u32 = 48;
/// A cycle's first card sounds 400 Hz, and each later one a quarter of that more.
const PITCH_STEP: f32 = 0.25;

const DUST: Burst = Burst { count: 10, colors: &[MIST, CLOUD], speed: 1.2, lift: 0.0, gravity: 0.0, life: 18, size: 2 };
const STARS: Burst = Burst { count: 16, colors: &[GOLD, CREAM, WHITE], speed: 2.6, life: 44, size: 3, ..Burst::SPARKS };

impl Show {
    pub(super) fn perform(&mut self, beat: Beat, round: &Round, feedback: &mut Feedback) {
        let place = |node| layout::card(layout::star(&round.board, node));
        match beat {
            Beat::Fly { side, slot, .. } => {
                self.seats[side.index()].drawing = (slot, DRAW_TICKS);
                self.set_moods(side, Mood::Calm, Mood::Calm);
            }
            Beat::Land { node, phase } => {
                (self.cards[node], self.latest) = (Some(Card { phase, owner: None }), Some(node));
                feedback.burst(&mut self.particles, &DUST, place(node));
                feedback.play(SOUNDS.get("land"));
            }
            Beat::Announce { side, title, detail } => {
                self.caption = Some((side, title, detail));
                self.set_moods(side, Mood::Glad, Mood::Calm);
            }
            Beat::Light { side, node, index, .. } => {
                self.light(side, node);
                feedback.play(SOUNDS.get("cycle").pitch(1.0 + PITCH_STEP * index as f32));
            }
            Beat::Flash { side, pattern, paths } => self.flash(side, pattern, &paths, feedback),
            Beat::Count { side, node, index } => {
                self.light(side, node);
                feedback.play(SOUNDS.get("count").semitones(index as i32));
            }
            Beat::Pay { side, node, points } => {
                let (from, to) = (place(node).center().offset(0, -14), layout::total(side));
                self.flights.push((FlyingText::new(format!("+{points}"), GOLD, from, to, FLIGHT_TICKS), side, points));
            }
            Beat::Dim => {
                self.trail.clear();
                self.glows.iter_mut().for_each(|glow| *glow = glow.dimmed());
            }
            Beat::Steal { side } => self.steal(side, round, feedback),
            Beat::Spend(wildcard) => self.spend(wildcard, feedback),
            Beat::Remove { node } => {
                self.cards[node] = None;
                self.latest.take_if(|latest| *latest == node);
                feedback.burst(&mut self.particles, &STARS, place(node));
                feedback.play(SOUNDS.get("remove"));
            }
            Beat::End => self.end(round, feedback),
        }
    }

    fn set_moods(&mut self, side: Side, its: Mood, others: Mood) {
        self.seats[side.index()].mood = its;
        self.seats[side.other().index()].mood = others;
    }

    fn light(&mut self, side: Side, node: usize) {
        self.cards[node] = self.cards[node].map(|card| Card { owner: Some(side), ..card });
        self.glows[node] = self.glows[node].lit();
    }

    fn flash(&mut self, side: Side, pattern: Pattern, paths: &[Vec<usize>], feedback: &mut Feedback) {
        paths.iter().flatten().for_each(|&node| self.light(side, node));
        self.trail.extend(paths.iter().flat_map(|path| path.windows(2)).map(|ends| [ends[0], ends[1]]));
        self.trail.sort_unstable();
        self.trail.dedup();
        feedback.play(SOUNDS.get(match pattern {
            Pattern::PhasePair => "pair",
            Pattern::FullMoonPair => "full",
            Pattern::LunarCycle => "cascade",
        }));
    }

    fn steal(&mut self, side: Side, round: &Round, feedback: &mut Feedback) {
        self.banner = Some((Banner::new("CHAIN STEAL!", art::ramp(side), cues::STEAL_TICKS), layout::OVER_SKY));
        self.caption = Some((side, "Chain Steal".into(), "The whole chain changes hands."));
        self.set_moods(side, Mood::Glad, Mood::Upset);
        for node in (0..self.glows.len()).filter(|&node| self.glows[node] != Glow::Dark) {
            feedback.burst(&mut self.particles, &STARS, layout::card(layout::star(&round.board, node)));
        }
        let is_good_news = side == Side::Player || round.terms.opponent == Opponent::Person;
        feedback.play(SOUNDS.get(if is_good_news { "steal" } else { "stolen" }));
        feedback.rumble(200);
    }

    fn spend(&mut self, wildcard: Wildcard, feedback: &mut Feedback) {
        let (name, power) = words::wildcard(wildcard);
        self.banner = Some((Banner::new(name.to_uppercase(), VIOLETS, cues::WILDCARD_TICKS), layout::OVER_SKY));
        self.caption = Some((Side::Player, name.into(), power));
        self.set_moods(Side::Player, Mood::Glad, Mood::Upset);
        feedback.play(SOUNDS.get("wildcard"));
        feedback.rumble(110);
    }

    fn end(&mut self, round: &Round, feedback: &mut Feedback) {
        let ending = round.outcome().map_or(Ending::Tied, |outcome| outcome.ending);
        let (ramp, moods, sound) = match ending {
            Ending::Won => (CYANS, (Mood::Glad, Mood::Upset), "win"),
            Ending::Lost if round.terms.opponent == Opponent::Person => (REDS, (Mood::Upset, Mood::Glad), "win"),
            Ending::Lost => (REDS, (Mood::Upset, Mood::Glad), "lose"),
            Ending::Tied => (VIOLETS, (Mood::Calm, Mood::Calm), "tie"),
        };
        self.banner = Some((Banner::new(words::verdict(round), ramp, 80), layout::SKY.center()));
        self.set_moods(Side::Player, moods.0, moods.1);
        feedback.play(SOUNDS.get(sound));
        if ending == Ending::Won {
            feedback.burst(&mut self.particles, &Burst { life: 90, ..Burst::CONFETTI }, layout::SKY.inset(70));
        }
    }
}
